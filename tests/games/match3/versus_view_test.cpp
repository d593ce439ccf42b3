#include <gtest/gtest.h>

#include "games/match3/driver_helpers.hpp"
#include "games/match3/renderer/animation_state.hpp"

namespace brolly::match3 {
namespace {

using test::HeadlessDriver;

/// Plays until a swap passes the turn, and returns the state after it.
GameState play_until_turn_passes(HeadlessDriver& driver) {
  while (play_bot_swap(driver) && read_state(driver).versus.current_player_index == 0) {
  }
  return read_state(driver);
}

TEST(VersusViewTest, RivalShowsItsSwapBeforeApplyingItAndPlayerMustWait) {
  HeadlessDriver driver{{"match3", "--mode", "versus", "--seed", "1"}};
  const BoardLocator locator{driver};
  GameState expected = play_until_turn_passes(driver);
  ASSERT_TRUE(driver.wait_for_text("Pip’s turn"));
  driver.advance_time(RivalMove::kPressTime);
  drag_swap(driver, locator, find_best_swap(expected).value());
  EXPECT_EQ(read_state(driver), expected);
  while (is_rival_turn(expected)) {
    apply_swap(expected, choose_swap(expected, Skill::casual).value());
  }
  wait_until_idle(driver);
  EXPECT_EQ(read_state(driver), expected);
  EXPECT_TRUE(driver.has_text("Your turn"));
}

TEST(VersusViewTest, RivalMovesAfterRelaunchButNotWhilePaused) {
  HeadlessDriver driver{{"match3", "--mode", "versus", "--seed", "1"}};
  const GameState state = play_until_turn_passes(driver);
  driver.press_key("P");
  wait_until_idle(driver);
  EXPECT_EQ(read_state(driver), state);
  driver.relaunch({"match3"});
  wait_until_idle(driver);
  EXPECT_GT(read_state(driver).move_count, state.move_count);
}

TEST(VersusViewTest, TwoPlayersTakeTurnsUntilResultNamesWinner) {
  HeadlessDriver driver{{"match3", "--mode", "versus", "--option", "friend", "--seed", "1"}};
  play_until_over(driver);
  const int winner_index = find_winner_index(read_state(driver).versus).value();
  EXPECT_TRUE(driver.wait_for_text(tr("Player {} wins!", winner_index + 1).to_english()));
  EXPECT_FALSE(driver.get_status().win_cost);
}

TEST(VersusViewTest, WinLeadsToNextRival) {
  HeadlessDriver driver{{"match3", "--mode", "versus", "--seed", "4"}};
  play_until_over(driver);
  wait_until_idle(driver);
  ASSERT_TRUE(driver.has_text("You win!"));
  EXPECT_EQ(driver.get_status().win_cost, read_state(driver).move_count);
  driver.click("Play Bao");
  wait_until_idle(driver);
  EXPECT_EQ(read_state(driver).versus.rival_skill, Skill::regular);
}

}  // namespace
}  // namespace brolly::match3
