// The clock, sprints and the daily challenge, through the whole program.

#include <gmock/gmock.h>

#include <algorithm>
#include <memory>
#include <string>

#include "games/api/config_resolution.hpp"
#include "games/game_registry.hpp"
#include "games/twenty48/ai/skill_players.hpp"
#include "games/twenty48/driver_helpers.hpp"
#include "games/twenty48/fixtures.hpp"
#include "games/twenty48/renderer/result_layout.hpp"
#include "games/twenty48/renderer/tile_palette.hpp"
#include "games/twenty48/rules/undo_stack.hpp"
#include "storage/daily_results.hpp"

namespace brolly::twenty48 {
namespace {

PlayTime read_elapsed_time(const test::HeadlessDriver& driver) {
  return read_json<InstanceState>(driver.get_state()).clock.value().elapsed;
}

void play_regular_move(test::HeadlessDriver& driver) {
  press_direction(driver, choose_regular_move(read_state(driver).board).value());
}

/// Waits for `delay` after making each tile that has a split, and for no time otherwise.
void play_until_tile(test::HeadlessDriver& driver, Tile target_tile, Duration delay) {
  for (Tile max_tile{5}; max_tile < target_tile;) {
    play_regular_move(driver);
    if (const Tile tile = read_state(driver).board.get_max_tile(); tile > max_tile) {
      max_tile = tile;
      driver.advance_time(delay, 100ms);
    }
  }
}

TEST(ClassicClockTest, CountsPlayingTimeButNotPausesOrAbsence) {
  test::HeadlessDriver driver{{"2048"}};
  driver.advance_time(5s);
  play_regular_move(driver);
  driver.advance_time(3s);
  EXPECT_TRUE(driver.is_idle());
  driver.press_key("P");
  driver.advance_time(20s);
  driver.press_key("P");
  driver.advance_time(1s);
  play_regular_move(driver);
  EXPECT_EQ(read_elapsed_time(driver), 4s);
  EXPECT_TRUE(driver.has_text("Moves\n2\nTime\n0:04"));

  driver.send_input(SystemEvent::focus_lost);
  driver.advance_time(20s);
  play_regular_move(driver);
  driver.advance_time(1h);
  play_regular_move(driver);
  driver.relaunch({"2048"});
  driver.advance_time(20s);
  play_regular_move(driver);
  EXPECT_EQ(read_elapsed_time(driver), 64s);
}

TEST(ClassicClockTest, ShowsAndAnnouncesBestTimes) {
  test::HeadlessDriver driver{{"2048"}};
  play_until_tile(driver, Tile{7}, 3s);
  driver.press_key("R");
  EXPECT_TRUE(driver.has_text("Best to 64: 0:00"));
  play_until_tile(driver, Tile{7}, 1s);
  EXPECT_TRUE(driver.wait_for_text("New best time to 128: 0:01"));
  driver.press_key("P");
  driver.click("Best times");
  EXPECT_TRUE(driver.has_text("128\n0:01.0"));
  expect_no_overflow_at_any_size(driver);
}

TEST(SprintTest, ClockTicksAndStopsInAPause) {
  test::HeadlessDriver driver{{"2048", "--mode", "sprint", "--option", "1024"}};
  driver.advance_time(2s);
  EXPECT_TRUE(driver.is_idle());
  play_regular_move(driver);
  driver.press_keys({"U", "H", "T"});
  driver.advance_time(1500ms);
  EXPECT_FALSE(driver.is_idle() || driver.get_status().is_assisted);
  EXPECT_TRUE(driver.has_text("0:01.5"));
  expect_no_overflow_at_any_size(driver);

  driver.send_input(SystemEvent::focus_lost);
  driver.advance_time(9s);
  EXPECT_TRUE(driver.has_text("Paused"));
  driver.relaunch({"2048"});
  EXPECT_EQ(read_elapsed_time(driver), 1500ms);
  EXPECT_EQ(read_state(driver).sprint_target, Tile{10});
}

TEST(SprintTest, ClockRunsAsSoonAsAReopenedSprintShowsItsTiles) {
  test::HeadlessDriver driver{{"2048", "--mode", "sprint"}};
  play_regular_move(driver);
  driver.relaunch({"2048"});
  driver.advance_time(2s);
  play_regular_move(driver);
  EXPECT_EQ(read_elapsed_time(driver), 2s);
}

TEST(SprintTest, SplitsCompareWithThePersonalBest) {
  test::HeadlessDriver driver{{"2048", "--mode", "sprint"}};
  play_until_tile(driver, Tile{9}, 2s);
  ASSERT_TRUE(driver.wait_for_text("512 in 0:06.0"));
  EXPECT_TRUE(driver.has_text("Your best time!"));
  expect_no_overflow_at_any_size(driver);

  driver.relaunch({"2048", "--mode", "sprint"});
  play_until_tile(driver, Tile{7}, 3s);
  EXPECT_TRUE(driver.has_text("128\n0:03.0\n+1.0\n256\n0:04.0\n512\n0:06.0"));
  driver.press_key("N");
  EXPECT_TRUE(driver.has_text("Best to 512: 0:06.0"));
}

TEST(SprintTest, RecordsRankTheTime) {
  test::HeadlessDriver driver{{"2048", "--mode", "sprint"}};
  play_until_tile(driver, Tile{9}, 2s);
  driver.relaunch();
  driver.click("Records");
  driver.click("Sprint · 512");
  EXPECT_THAT(driver.get_screen_text(), testing::ContainsRegex("Fastest times\n1\n.*\n0:06.0\n2\n"));
}

TEST(CelebrationTest, EachTileFrom2048HasItsBannerOnce) {
  test::HeadlessDriver driver{make_board_arguments("1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0")};
  driver.press_key("Left");
  EXPECT_TRUE(driver.has_text("You win!") && driver.platform_services.has_played("twenty48/fanfare"));

  driver.relaunch(make_board_arguments("2048,2048,4096,0/0,0,0,0/0,0,0,0/0,0,0,0"));
  driver.press_key("Left");
  EXPECT_FALSE(driver.has_text("Play on for"));
  driver.press_key("Left");
  EXPECT_TRUE(driver.has_text("Magnificent!") && driver.has_text("Play on for 16384."));
  driver.advance_time(4s, 200ms);
  EXPECT_TRUE(driver.is_idle());
}

TEST(ResultCardTest, LeavesEveryTileVisible) {
  test::HeadlessDriver driver{make_board_arguments(kLosingBoard)};
  driver.press_key("Left");
  ASSERT_TRUE(driver.wait_for_text("No moves left"));
  driver.advance_time(2s);
  for (const render::PixelSize size : {render::PixelSize{480, 480}, {640, 480}, {600, 1000}, {1280, 720}}) {
    driver.resize(size);
    const auto [board, card] = compute_result_layout(driver.draw_frame().get_bounds());
    EXPECT_TRUE(board.get_right() < card.x || board.get_bottom() < card.y);
    EXPECT_THAT(driver.find_overflowing_text(), testing::IsEmpty());
    // The bottom right tile is nearest to the card, and has its undimmed colour.
    const Point point = board.get_point_at(0.87F, 0.79F) * render::Canvas::get_pixels_per_unit(size);
    const std::uint32_t pixel =
        driver.render_pixels().at(static_cast<std::size_t>(point.y) * size.width + static_cast<std::size_t>(point.x));
    EXPECT_EQ(rgb(pixel), get_tile_style(ui::TilePalette::standard, Tile{8}).fill);
  }
}

/// Has the daily challenge open in the driver, and creates further instances of it for the bot.
class DailyChallengeTest : public testing::Test {
 protected:
  [[nodiscard]] std::unique_ptr<games::AnyGameInstance> create_instance() {
    return definition.create_instance(games::resolve_config(definition, {.date = today}, ProgressStore{}, today),
                                      game_storage);
  }

  test::HeadlessDriver driver{{"2048", "--mode", "daily"}};
  Date today = driver.platform_services.get_current_time().get_date();
  games::GameRegistry registry = games::make_game_registry(BROLLY_ASSETS);
  games::GameDefinition& definition = *registry.front();
  games::InMemoryGameStorage game_storage;
};

TEST_F(DailyChallengeTest, PanelShowsThePar) {
  ASSERT_TRUE(advance_until_text(driver, "Gold"));
  const games::GameInfo& info = definition.get_info();
  const games::DailyPar par = games::compute_daily_par(info.simulate_daily, get_daily_seed(info, today)).value();
  for (const games::Medal medal : games::kMedals) {
    EXPECT_TRUE(
        driver.has_text(get_medal_title(medal).to_english() + "\n" + LocalisedText{par.get_score(medal)}.to_english()));
  }
  expect_no_overflow_at_any_size(driver);
}

TEST_F(DailyChallengeTest, WinIsDoneAndLaterMovesStillAddToTheScore) {
  const auto instance = create_instance();
  const UndoStack undo_stack{game_storage.get_step_log()};
  while (!instance->get_status().is_won) {
    const auto state = read_json<GameState>(instance->serialise_state());
    ASSERT_TRUE(instance->apply_bot_move({}));
    press_direction(driver, undo_stack.find_redo_entry(state).value().direction);
  }
  EXPECT_TRUE(driver.has_text("Daily done!"));
  const Score winning_score = driver.get_status().score;
  driver.relaunch();
  EXPECT_TRUE(driver.has_text("1 of 3 done"));

  driver.press_key("C");
  driver.click("play on");
  play_until_move(driver, kDailyMoveLimit);
  const storage::DailyResult result = driver.get_store().read_blocking(storage::load_daily_results, today, today).at(0);
  EXPECT_TRUE(result.is_over);
  EXPECT_GT(result.score, winning_score);
  EXPECT_TRUE(driver.wait_for_text("Silver medal!"));
}

}  // namespace
}  // namespace brolly::twenty48
