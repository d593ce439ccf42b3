#include <gtest/gtest.h>

#include "games/match3/driver_helpers.hpp"
#include "games/match3/renderer/animation_timeline.hpp"

namespace brolly::match3 {
namespace {

using test::HeadlessDriver;

/// kCentreSwap matches three foxes. kCornerSwap matches three chicks, which the first match does not move.
const CellOverrides kTwoSwaps{{{2, 3}, "a"}, {{3, 2}, "a"}, {{3, 4}, "a"}, {{6, 0}, "b"}, {{6, 1}, "b"}, {{5, 2}, "b"}};
constexpr Swap kCornerSwap{{5, 2}, {6, 2}};

GameState apply_swaps(GameState state, std::initializer_list<Swap> swaps) {
  for (const Swap swap : swaps) {
    EXPECT_FALSE(apply_swap(state, swap).empty());
  }
  return state;
}

TEST(SwapInputTest, DragClicksKeyboardAndControllerGiveSameSwap) {
  HeadlessDriver driver{make_board_arguments(kTwoSwaps)};
  const BoardLocator locator{driver};
  const GameState expected = apply_swaps(read_state(driver), {kCentreSwap});
  const auto check_and_restart = [&] {
    EXPECT_EQ(read_state(driver), expected);
    driver.press_key("R");
    driver.advance_time(1s);
  };
  drag_swap(driver, locator, kCentreSwap);
  check_and_restart();
  for (const Cell cell : {Cell{0, 0}, kCentreSwap.from, kCentreSwap.to}) {
    driver.click(locator.get_cell_centre(cell));
  }
  check_and_restart();
  driver.press_keys({"W", "Space", "S"});
  check_and_restart();
  driver.press_keys({"dpup", "a", "dpdown"});
  check_and_restart();
}

TEST(SwapInputTest, LongDragSwapsOnceWithNeighbour) {
  HeadlessDriver driver{make_board_arguments(kTwoSwaps)};
  const BoardLocator locator{driver};
  const GameState initial_state = read_state(driver);
  driver.drag(locator.get_cell_centre({6, 6}), {3000, 600});
  driver.drag({340, 5}, locator.get_cell_centre(kCentreSwap.to));
  EXPECT_EQ(read_state(driver), initial_state);
  const Point start = locator.get_cell_centre(kCentreSwap.from);
  driver.drag(start, start + Point{200, 2000});
  EXPECT_EQ(read_state(driver), apply_swaps(initial_state, {kCentreSwap}));
}

TEST(SwapInputTest, SwapWithoutMatchAnimatesBackAndLeavesStateUnchanged) {
  HeadlessDriver driver{make_board_arguments(kTwoSwaps)};
  const GameState initial_state = read_state(driver);
  const auto initial_pixels = driver.render_pixels();
  driver.press_keys({"Space", "Down"});
  driver.advance_time(kSwapDuration);
  EXPECT_NE(driver.render_pixels(), initial_pixels);
  driver.advance_time(kSwapDuration + HeadlessDriver::kFrameInterval);
  EXPECT_EQ(driver.render_pixels(), initial_pixels);
  EXPECT_EQ(read_state(driver), initial_state);
}

TEST(SwapInputTest, IsAcceptedWhileOtherPiecesFall) {
  HeadlessDriver driver{make_board_arguments(kTwoSwaps)};
  const BoardLocator locator{driver};
  const GameState initial_state = read_state(driver);
  drag_swap(driver, locator, kCentreSwap);
  driver.advance_time(280ms);
  drag_swap(driver, locator, kCornerSwap);
  EXPECT_EQ(read_state(driver), apply_swaps(initial_state, {kCentreSwap, kCornerSwap}));
}

TEST(SwapInputTest, AppliesToDisplayedPiecesOrIsBlocked) {
  // After the foxes clear, the pieces at {1, 3} and {1, 4} fall to row 2, where swapping them matches the chicks.
  HeadlessDriver driver{
      make_board_arguments({{{2, 3}, "a"}, {{3, 2}, "a"}, {{3, 4}, "a"}, {{1, 3}, "b"}, {{2, 5}, "b"}, {{2, 6}, "b"}})};
  const BoardLocator locator{driver};
  const GameState initial_state = read_state(driver);
  drag_swap(driver, locator, kCentreSwap);
  driver.advance_time(150ms);
  // The piece at {1, 5} does not fall, so these two will not be adjacent.
  drag_swap(driver, locator, {{1, 4}, {1, 5}});
  EXPECT_EQ(read_state(driver), apply_swaps(initial_state, {kCentreSwap}));
  EXPECT_TRUE(driver.platform_services.has_played("ui/refuse"));
  drag_swap(driver, locator, {{1, 3}, {1, 4}});
  EXPECT_EQ(read_state(driver), apply_swaps(initial_state, {kCentreSwap, {{2, 3}, {2, 4}}}));
}

}  // namespace
}  // namespace brolly::match3
