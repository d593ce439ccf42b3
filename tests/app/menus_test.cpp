// The mode menu, Back and Quit, and text entry by controller.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "core/level_progress.hpp"
#include "games/game_registry.hpp"
#include "support/headless_driver.hpp"

namespace brolly::test {
namespace {

void open_mode_menu(HeadlessDriver& driver) {
  driver.press_key("N");
  driver.advance_time(400ms);
}

/// Returns a grid of pixels of the picture that is left of `title`, in a window in which the cards are rows.
std::vector<std::uint32_t> sample_mode_picture(HeadlessDriver& driver, const std::string& title) {
  const auto title_y = static_cast<std::size_t>(driver.find_text_position(title).y);
  const std::vector<std::uint32_t>& pixels = driver.render_pixels();
  std::vector<std::uint32_t> samples;
  for (std::size_t y = title_y; y < title_y + 20; y += 5) {
    for (std::size_t x = 35; x < 85; x += 5) {
      samples.push_back(pixels.at(y * driver.get_size().width + x));
    }
  }
  return samples;
}

TEST(ModeMenuTest, EveryModeAndOptionHasItsOwnPicture) {
  std::map<std::vector<std::uint32_t>, std::string> titles_by_picture;
  for (const auto& definition : games::make_game_registry(BROLLY_ASSETS)) {
    HeadlessDriver driver{{definition->get_info().id}};
    driver.get_progress("runner").update_counter_max("district/market", 1);
    driver.resize({480, 900});
    open_mode_menu(driver);
    const auto expect_unique_picture = [&](const LocalisedText& title) {
      const auto [existing, is_inserted] =
          titles_by_picture.emplace(sample_mode_picture(driver, title.to_english()), title.to_english());
      EXPECT_TRUE(is_inserted) << title.to_english() << " looks like " << existing->second;
    };
    for (const games::ModeInfo& mode : definition->get_info().modes) {
      expect_unique_picture(mode.title);
      if (!mode.options.empty()) {
        driver.click(mode.title.to_english());
        driver.advance_time(400ms);
        for (const games::ModeOption& option : mode.options) {
          expect_unique_picture(option.title);
        }
        driver.press_key("Escape");
        driver.advance_time(400ms);
      }
    }
  }
}

TEST(ModeMenuTest, ShowsProgressAndBest) {
  HeadlessDriver driver{{"2048"}};
  record_level_stars(driver.get_progress("2048"), 1, 3);
  record_level_stars(driver.get_progress("2048"), 2, 2);
  while (driver.get_status().score < 8) {
    driver.press_keys({"Left", "Down", "Right"});
  }
  open_mode_menu(driver);
  EXPECT_TRUE(driver.has_text("2 / 60") && driver.has_text("5 of 180 stars"));
  EXPECT_TRUE(driver.has_text("Best " + std::to_string(driver.get_status().score) + " points"));
}

TEST(ModeMenuTest, TapOnACardContinuesItsGame) {
  HeadlessDriver driver{{"2048"}};
  driver.press_keys({"Left", "Down", "Right"});
  const Json expected = driver.get_state();
  driver.click("Modes");
  driver.click("Classic");
  EXPECT_FALSE(driver.has_text("Sprint"));
  EXPECT_EQ(driver.get_state(), expected);
}

TEST(ModeMenuTest, FooterKeepsItsLabelsInTheSmallestWindowWithLargerText) {
  for (const auto& definition : games::make_game_registry(BROLLY_ASSETS)) {
    HeadlessDriver driver{{definition->get_info().id}};
    driver.resize({480, 480});
    driver.update_settings([](app::Settings& settings) { settings.has_larger_text = true; });
    open_mode_menu(driver);
    EXPECT_TRUE(driver.has_text("Recent games") && driver.has_text("How to play")) << driver.get_screen_text();
    EXPECT_THAT(driver.find_overflowing_text(), testing::IsEmpty());
  }
}

TEST(BackAndQuitTest, BackIsFortyPixelsHighAndNotWhereTheLauncherHasQuit) {
  for (const render::PixelSize size : {render::PixelSize{480, 480}, {480, 900}, {1280, 720}}) {
    HeadlessDriver driver;
    driver.resize(size);
    for (const Point offset : {Point{0, -20}, Point{0, 20}, Point{50, 0}}) {
      driver.press_key("O");
      driver.advance_time(400ms);
      const Point position = driver.find_text_position("Back") + offset;
      driver.click(position);
      ASSERT_FALSE(driver.has_text("Dark theme")) << size.height;
      driver.click(position);
      ASSERT_FALSE(driver.is_quitting()) << size.height;
      driver.relaunch();
    }
  }
}

TEST(BackAndQuitTest, PauseMenuHasQuitFortyPixelsHighAndApartFromResumeAndArcade) {
  for (const auto& definition : games::make_game_registry(BROLLY_ASSETS)) {
    HeadlessDriver driver{{definition->get_info().id}};
    driver.resize({480, 480});
    driver.press_key("P");
    driver.advance_time(400ms);
    const Point quit_position = driver.find_text_position("Quit");
    for (const char* label : {"Resume", "Arcade"}) {
      EXPECT_GT((driver.find_text_position(label) - quit_position).get_length(), 90) << label;
    }
    driver.click(quit_position + Point{0, 20});
    EXPECT_TRUE(driver.is_quitting());
  }
}

/// The dialog for a new level's name is open, and the mouse is the current device.
class OnScreenKeyboardTest : public testing::Test {
 protected:
  OnScreenKeyboardTest() {
    driver.press_key("N");
    for (const char* label : {"My levels", "New level", "Setup", "Name"}) {
      driver.click(label);
    }
  }

  [[nodiscard]] bool has_keyboard() { return driver.has_text("1\n2\n3\n4\n5"); }

  HeadlessDriver driver{{"match3"}};
};

TEST_F(OnScreenKeyboardTest, ControllerTypesDeletesAndAccepts) {
  EXPECT_FALSE(has_keyboard());
  driver.press_key("dpright");
  EXPECT_TRUE(has_keyboard());
  driver.press_keys({"a", "a", "x", "dpleft", "a", "y", "rightshoulder", "leftshoulder", "a", "leftshoulder", "a"});
  driver.press_key("start");
  EXPECT_FALSE(driver.has_text("Cancel"));
  EXPECT_TRUE(driver.has_text("Ba Áа")) << driver.get_screen_text();
}

TEST_F(OnScreenKeyboardTest, EnterAcceptsAfterAControllerWasUsed) {
  driver.press_keys({"dpdown", "a", "a"});
  ASSERT_TRUE(has_keyboard());
  driver.press_key("Return");
  EXPECT_FALSE(driver.has_text("Cancel"));
  EXPECT_TRUE(driver.has_text("Kk\n")) << driver.get_screen_text();
}

TEST_F(OnScreenKeyboardTest, FitsTheSmallestWindowInEveryLayout) {
  driver.resize({480, 480});
  driver.update_settings([](app::Settings& settings) { settings.has_larger_text = true; });
  for (const char* first_keys : {"Á\nÀ", "А\nБ", "A\nB"}) {
    driver.press_key("leftshoulder");
    EXPECT_TRUE(driver.has_text(first_keys));
    EXPECT_THAT(driver.find_overflowing_text(), testing::IsEmpty());
  }
}

}  // namespace
}  // namespace brolly::test
