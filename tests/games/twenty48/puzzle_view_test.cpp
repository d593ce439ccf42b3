#include <gmock/gmock.h>

#include <fstream>
#include <string>

#include "core/level_progress.hpp"
#include "games/twenty48/ai/puzzle_solver.hpp"
#include "games/twenty48/driver_helpers.hpp"

namespace brolly::twenty48 {
namespace {

class PuzzleViewTest : public testing::Test {
 protected:
  void play_solution() {
    const std::vector<Solution> solutions = solve_puzzle(read_state(driver)).solutions;
    for (const Direction direction : solutions.at(0)) {
      press_direction(driver, direction);
    }
    driver.advance_time(4s, 200ms);
  }

  [[nodiscard]] int get_stars(int number) const { return get_level_stars(driver.get_progress("2048"), number); }

  test::HeadlessDriver driver{{"2048", "--mode", "puzzles"}};
};

TEST_F(PuzzleViewTest, SolvingEarnsStarsAndOpensTheNextPuzzle) {
  EXPECT_TRUE(driver.has_text("Get 64 into") && driver.has_text("Home base"));
  play_solution();
  EXPECT_TRUE(driver.has_text("Perfect!"));
  EXPECT_EQ(get_stars(1), 3);
  driver.press_key("Return");
  EXPECT_EQ(read_state(driver).puzzle->number, 2);
  driver.advance_time(1s);
  EXPECT_TRUE(driver.is_idle());

  driver.click("Puzzles");
  driver.click("3");
  EXPECT_TRUE(driver.has_text("The corner"));
  driver.click("1");
  EXPECT_EQ(read_state(driver).puzzle->number, 1);
}

TEST_F(PuzzleViewTest, UndoAfterTheLastMoveAndRestartCostNoStars) {
  driver.press_keys({"Right", "Up", "Right", "Up", "Left"});
  ASSERT_TRUE(driver.wait_for_text("That was the last move"));
  driver.advance_time(1s);
  driver.press_key("U");
  EXPECT_EQ(read_state(driver).move_count, 4);
  driver.press_key("R");
  EXPECT_EQ(read_state(driver).move_count, 0);
  play_solution();
  EXPECT_EQ(get_stars(1), 3);
}

TEST_F(PuzzleViewTest, HintNeedsConfirmationAndCostsTheStarsOfThatTry) {
  driver.press_key("H");
  driver.click("Cancel");
  EXPECT_FALSE(driver.get_status().is_assisted);
  driver.press_key("H");
  driver.click("Hint");
  EXPECT_TRUE(driver.has_text("Slide left · 2 moves to go"));
  driver.press_keys({"Right", "H"});
  EXPECT_TRUE(driver.has_text("No solution in sight"));
  driver.press_key("U");
  play_solution();
  EXPECT_EQ(get_stars(1), 0);
  EXPECT_FALSE(driver.has_text("Next puzzle"));
  driver.press_key("R");
  play_solution();
  EXPECT_EQ(get_stars(1), 3);
}

TEST_F(PuzzleViewTest, LockedPuzzleIsPlayableAndNotCounted) {
  driver.relaunch({"2048", "--level", "51"});
  play_solution();
  EXPECT_TRUE(driver.has_text("Perfect!"));
  EXPECT_EQ(get_stars(51), 0);
}

TEST_F(PuzzleViewTest, LevelFileGetsItsParFromTheSolver) {
  const test::TempDirectory directory;
  const std::string path = directory / "own.txt";
  std::ofstream{path} << "name: Mine\ngoal: corner 8\nmoves: 5\npar: 1\nboard: 0,0,0,0/0,0,0,0/0,0,0,4/4,0,0,0\n";
  driver.relaunch({"2048", "--level-file", path});
  EXPECT_TRUE(driver.has_text("Mine") && driver.has_text("0 / 2"));
}

TEST_F(PuzzleViewTest, HintSolvesALevelFileThatNeedsALongSearch) {
  const test::TempDirectory directory;
  const std::string path = directory / "long.txt";
  std::ofstream{path} << "goal: free 9\nmoves: 12\nboard: 32,4,4,16/0,2,8,16/32,16,16,2/0,4,16,8\n";
  driver.relaunch({"2048", "--level-file", path});
  ASSERT_THAT(solve_puzzle(read_state(driver), 200'000).solutions, testing::IsEmpty());
  driver.press_key("H");
  EXPECT_TRUE(advance_until(driver, [&] { return has_paragraph(driver, "moves to go"); })) << driver.get_screen_text();
}

TEST_F(PuzzleViewTest, NoTextOverflowsInAnyChapter) {
  driver.update_settings([](app::Settings& settings) { settings.has_larger_text = true; });
  driver.click("Puzzles");
  driver.resize({480, 480});
  for (int chapter_index = 0; chapter_index < kPuzzleChapterCount; ++chapter_index) {
    EXPECT_THAT(driver.find_overflowing_text(), testing::IsEmpty());
    driver.press_key("Y");
  }
  for (const char* number : {"27", "36", "43"}) {
    driver.relaunch({"2048", "--level", number});
    expect_no_overflow_at_any_size(driver);
  }
  play_solution();
  expect_no_overflow_at_any_size(driver);
}

TEST(PuzzleCommandTest, BotPlaysTheSolutionAtAnySkill) {
  const Json summary = Json::parse(test::capture_output(
      {BROLLY_PROGRAM, "bot", "2048", "--mode", "puzzles", "--level", "44", "--games", "2", "--skill", "casual"}));
  EXPECT_EQ(summary["win_rate"], 1);
  EXPECT_EQ(summary["mean_stars"], 3);
}

}  // namespace
}  // namespace brolly::twenty48
