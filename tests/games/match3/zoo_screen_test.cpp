#include <gmock/gmock.h>

#include <filesystem>

#include "core/level_progress.hpp"
#include "games/match3/driver_helpers.hpp"
#include "games/match3/renderer/zoo_catalogue.hpp"
#include "games/match3/rules/booster_stock.hpp"

namespace brolly::match3 {
namespace {

using testing::IsEmpty;

/// Every level has three stars, and the mode menu is open.
class ZooScreenTest : public testing::Test {
 public:
  ZooScreenTest() {
    for (int level_number = 1; level_number <= kLevelCount; ++level_number) {
      record_level_stars(get_progress(), level_number, kMaxStarCount);
    }
    driver.press_key("N");
  }

  [[nodiscard]] ProgressStore& get_progress() const { return driver.get_progress("match3"); }

  test::HeadlessDriver driver{{"match3"}};
};

TEST_F(ZooScreenTest, BuildingAnEnclosureEarnsBoostersAndIsSaved) {
  driver.click("Zoo");
  driver.click("The Meadow");
  for (const char* name : {"Barn", "Rabbits", "Windmill", "Apple trees", "Sheep", "Sunflowers", "Fox"}) {
    driver.click(name);
  }
  EXPECT_TRUE(driver.has_text("Finished!"));
  driver.relaunch({"match3"});
  EXPECT_EQ(count_built_steps(get_progress(), 0), kZooStepCount);
  EXPECT_EQ(get_zoo_star_balance(get_progress()), kLevelCount * kMaxStarCount - kZooStepCount);
  EXPECT_EQ(get_booster_stock(get_progress())[Booster::net], kInitialBoosterCount + 1);
}

TEST_F(ZooScreenTest, ControllerBuildsAndTapsAnAnimalAndThenTheProgramSleeps) {
  // At this size no image is rasterised in the background.
  driver.resize({640, 480});
  driver.click("Zoo");
  driver.press_keys({"a", "a"});
  // The toasts of the achievements for these stars and levels expire meanwhile.
  driver.advance_time(20s);
  ASSERT_TRUE(driver.is_idle());
  driver.press_keys({"dpup", "a"});
  EXPECT_TRUE(driver.platform_services.has_played("match3/squeak"));
  const std::vector<std::uint32_t> first_frame = driver.render_pixels();
  driver.advance_time(200ms);
  EXPECT_NE(driver.render_pixels(), first_frame);
  driver.advance_time(1s);
  EXPECT_TRUE(driver.is_idle());
}

TEST_F(ZooScreenTest, EveryLabelFitsTheSmallestWindow) {
  driver.resize({480, 480});
  driver.update_settings([](app::Settings& settings) { settings.has_larger_text = true; });
  driver.click("Zoo");
  EXPECT_THAT(driver.find_overflowing_text(), IsEmpty());
  driver.press_key("Return");
  for (int world_index = 0; world_index < kWorldCount; ++world_index) {
    for (int round_index = 0; round_index < 4; ++round_index) {
      EXPECT_THAT(driver.find_overflowing_text(), IsEmpty());
      for (const ZooCategory category : kZooCategories) {
        build_next_zoo_step(get_progress(), world_index, category);
      }
    }
    driver.press_key("Y");
  }
}

TEST(ZooAccessTest, WonLevelAndMapOfferTheZoo) {
  test::HeadlessDriver driver{{"match3", "--level", "1"}};
  driver.press_key("J");
  play_until_over(driver);
  ASSERT_TRUE(driver.wait_for_text("Build zoo"));
  driver.advance_time(2s);
  driver.click("Build zoo");
  EXPECT_TRUE(driver.has_text("Your zoo"));
  driver.press_key("Escape");
  ASSERT_TRUE(driver.wait_for_text("Build zoo"));
  driver.advance_time(2s);
  driver.click("Map");
  driver.click("Build zoo");
  EXPECT_TRUE(driver.has_text("Your zoo"));
}

TEST(ZooCatalogueTest, EveryStepHasSpritesWhoseImagesExist) {
  const std::filesystem::path art_directory = std::filesystem::path{BROLLY_ASSETS} / "art";
  for (int world_index = 0; world_index < kWorldCount; ++world_index) {
    for (int step_index = 0; step_index < kZooStepCount; ++step_index) {
      EXPECT_EQ(get_step_icon_sprite(world_index, step_index).step_index, step_index);
    }
    for (const ZooSprite& sprite : get_zoo_sprites(world_index)) {
      EXPECT_TRUE(exists(art_directory / (sprite.get_svg_name(false) + ".svg"))) << sprite.id;
      EXPECT_TRUE(exists(art_directory / (sprite.get_svg_name(true) + ".svg"))) << sprite.id;
      EXPECT_EQ(get_zoo_step_info(world_index, sprite.step_index).voice != AnimalVoice::none, sprite.is_animal())
          << sprite.id;
    }
  }
}

}  // namespace
}  // namespace brolly::match3
