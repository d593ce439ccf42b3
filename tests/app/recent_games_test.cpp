#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <cstdint>
#include <format>
#include <span>
#include <string>
#include <vector>

#include "games/api/config_resolution.hpp"
#include "games/game_registry.hpp"
#include "storage/saved_game_writer.hpp"
#include "support/headless_driver.hpp"

namespace brolly::test {
namespace {

using testing::HasSubstr;

void open_recent_games(HeadlessDriver& driver) {
  driver.press_key("P");
  driver.click("Recent games");
  driver.advance_time(400ms);
}

/// Returns the pixels of the centre of the first thumbnail in a 1280x720 window.
std::vector<std::uint32_t> read_first_thumbnail(HeadlessDriver& driver) {
  const std::vector<std::uint32_t>& pixels = driver.render_pixels();
  std::vector<std::uint32_t> thumbnail;
  for (std::size_t y = 130; y < 210; ++y) {
    thumbnail.append_range(std::span{pixels}.subspan(y * 1280 + 80, 80));
  }
  return thumbnail;
}

/// A game of 2048 is open and not started, and the list is empty.
class RecentGamesTest : public testing::Test {
 protected:
  void add_saved_game(Score score, bool is_over, const std::string& state) {
    storage::SavedGameWriter{driver.get_store(), {"2048", "slot", {}, config_json}}.save_state(
        state, {.score = score, .is_over = is_over, .is_started = true}, {});
  }

  HeadlessDriver driver{{"2048"}};
  std::string valid_state = driver.get_state().dump();
  std::string config_json = write_json(games::GameConfig{.mode = "classic", .size = 4}).dump();
};

TEST_F(RecentGamesTest, ListsGamesWithProgressBeforeFinishedAndBarelyStartedOnes) {
  add_saved_game(500, false, valid_state);
  add_saved_game(100, false, valid_state);
  add_saved_game(900, true, valid_state);
  add_saved_game(99, false, valid_state);
  open_recent_games(driver);
  EXPECT_THAT(driver.get_screen_text(), testing::ContainsRegex("100 points.*500 points.*99 points.*900 points"));
  EXPECT_TRUE(driver.is_idle());
}

TEST_F(RecentGamesTest, DamagedStateIsMarkedAndCanBeDiscarded) {
  add_saved_game(500, false, valid_state);
  add_saved_game(600, false, R"({"board": [[3]]})");
  add_saved_game(700, false, "\xff{");
  open_recent_games(driver);
  EXPECT_THAT(driver.get_screen_text(), testing::ContainsRegex("Damaged.700.*Damaged.600.*Classic.*500"));
  driver.press_keys({"Right", "Return"});
  driver.click("Discard");
  EXPECT_THAT(driver.get_screen_text(), testing::Not(HasSubstr("700")));
  driver.click("Continue");
  EXPECT_EQ(driver.get_state().dump(), valid_state);
}

TEST_F(RecentGamesTest, EachPageLoadsItsOwnRows) {
  constexpr int kGameCount = 30;
  for (int index = 0; index < kGameCount; ++index) {
    add_saved_game(200 + index, false, valid_state);
  }
  open_recent_games(driver);
  for (const render::PixelSize size : {render::PixelSize{480, 480}, {480, 1200}, {1280, 720}}) {
    driver.resize(size);
    std::string all_pages;
    for (int page = 0; page < 10; ++page) {
      std::ignore = driver.draw_frame();
      driver.advance_time(200ms);
      all_pages += driver.get_screen_text();
      driver.press_key("Y");
    }
    for (int index = 0; index < kGameCount; ++index) {
      ASSERT_THAT(all_pages, HasSubstr(std::format("\n{} points", 200 + index))) << size.height;
    }
  }
}

TEST(ThumbnailTest, ShowsTheSavedStateOfEveryGame) {
  for (const auto& definition : games::make_game_registry(BROLLY_ASSETS)) {
    const std::string& game_id = definition->get_info().id;
    const auto draw_thumbnail = [&](Seed seed) {
      const games::GameConfig config = games::resolve_config(*definition, {.seed = seed}, {}, {});
      games::InMemoryGameStorage game_storage;
      const auto instance = definition->create_instance(config, game_storage);
      for (int move = 0; move < 5; ++move) {
        instance->apply_bot_move({.skill = Skill::casual});
      }
      HeadlessDriver driver{{game_id}};
      storage::SavedGameWriter{driver.get_store(), {game_id, "slot", {}, write_json(config).dump()}}.save_state(
          instance->serialise_state().dump(), {.is_started = true}, {});
      open_recent_games(driver);
      EXPECT_FALSE(driver.has_text("Damaged")) << game_id;
      return read_first_thumbnail(driver);
    };
    const std::vector<std::uint32_t> expected = draw_thumbnail(Seed{1});
    EXPECT_TRUE(draw_thumbnail(Seed{1}) == expected) << game_id;
    EXPECT_FALSE(draw_thumbnail(Seed{2}) == expected) << game_id;
  }
}

TEST(ThumbnailTest, DoesNotRevealTheBoardOfATimedGame) {
  const games::GameRegistry registry = games::make_game_registry(BROLLY_ASSETS);
  for (const auto& definition : registry) {
    for (const games::ModeInfo& mode : definition->get_info().modes) {
      const HeadlessDriver driver{{definition->get_info().id, "--mode", mode.id}};
      EXPECT_EQ(definition->make_preview(driver.get_state()).draw_thumbnail == nullptr,
                mode.id == "sprint" || mode.id == "blitz")
          << mode.id;
    }
  }
}

}  // namespace
}  // namespace brolly::test
