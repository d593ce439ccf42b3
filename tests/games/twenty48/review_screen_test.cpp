#include <gmock/gmock.h>

#include <format>
#include <string>

#include "games/twenty48/ai/search_helpers.hpp"
#include "games/twenty48/ai/skill_players.hpp"
#include "games/twenty48/driver_helpers.hpp"
#include "games/twenty48/renderer/advice_text.hpp"
#include "games/twenty48/rules/accuracy_history.hpp"

namespace brolly::twenty48 {
namespace {

using test::HeadlessDriver;
using testing::HasSubstr;

/// Plays the open game to its end as the casual bot, and returns its analysis.
GameAnalysis play_casual_game(HeadlessDriver& driver) {
  const std::vector<UndoEntry> entries = record_game(read_state(driver), choose_casual_move, 5'000);
  for (const UndoEntry& entry : entries) {
    press_direction(driver, entry.direction);
  }
  return analyse_game(entries);
}

TEST(ReviewScreenTest, OpensOnTurningPointOfLostGameAndRetriesIt) {
  HeadlessDriver driver{{"2048", "--seed", "2"}};
  const GameAnalysis analysis = play_casual_game(driver);
  const GameState final_state = read_state(driver);
  const EvaluatedMove& turning_point = analysis.get_moves().at(analysis.find_key_moves(true).at(0));
  const std::int64_t move_number = turning_point.entry.state.move_count + 1;
  EXPECT_LE(move_number, final_state.move_count - 10);
  driver.advance_time(3s);
  ASSERT_TRUE(open_review(driver));
  EXPECT_TRUE(driver.has_text(std::format("Move {} · Turning point", move_number)));
  EXPECT_TRUE(driver.has_text(std::format("Accuracy\n{}%", analysis.get_accuracy_percent())));
  EXPECT_TRUE(has_paragraph(driver, format_reason(turning_point.reason).to_english()));
  EXPECT_TRUE(driver.has_text(get_habit_title(analysis.find_costliest_habit().value().habit).to_english()));
  EXPECT_TRUE(driver.has_text(std::format("Moves\n0\n{}\n", final_state.move_count)));

  driver.press_keys({"Right", "Right", "Left"});
  EXPECT_THAT(driver.get_screen_text(), HasSubstr(std::format("Move {} ·", move_number + 1)));
  driver.press_key("U");
  driver.click("Try from here");
  EXPECT_EQ(read_state(driver), turning_point.entry.state);
  EXPECT_TRUE(driver.get_status().is_assisted);
}

TEST(ReviewScreenTest, ShowsProgressAndCanBeCancelled) {
  HeadlessDriver driver{{"2048", "--size", "6"}};
  play_until_move(driver, 100);
  driver.click("Review");
  EXPECT_THAT(driver.get_screen_text(), HasSubstr("Rating move 1 of 100"));
  driver.click("Cancel");
  driver.advance_time(5s);
  EXPECT_FALSE(driver.has_text("Accuracy"));
  EXPECT_TRUE(driver.is_idle());
  EXPECT_FALSE(driver.get_status().is_assisted);
}

TEST(ReviewScreenTest, KeyOpensReviewWhileHintShows) {
  HeadlessDriver driver{make_board_arguments(kWinningBoard)};
  driver.press_keys({"Down", "H"});
  ASSERT_TRUE(advance_until_text(driver, "\nbest\n"));
  driver.press_key("B");
  EXPECT_TRUE(advance_until_text(driver, "Accuracy"));
}

TEST(AccuracyRecordsTest, ChartsFinishedGameWithoutReview) {
  HeadlessDriver driver{{"2048"}};
  const int expected = play_casual_game(driver).get_accuracy_percent();
  ASSERT_TRUE(test::wait_until([&] {
    driver.advance_time(1ms);
    return !read_accuracy_history(driver.get_progress("2048")).empty();
  }));
  driver.relaunch();
  driver.click("Records");
  driver.click("Accuracy");
  EXPECT_TRUE(driver.has_text(std::format("Latest {}%", expected)));
}

}  // namespace
}  // namespace brolly::twenty48
