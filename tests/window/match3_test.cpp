#include <gtest/gtest.h>

#include <functional>
#include <utility>

#include "core/parsing.hpp"
#include "games/match3/driver_helpers.hpp"
#include "support/xvfb_driver.hpp"

namespace brolly::match3 {
namespace {

constexpr std::string_view kThreeMoveLevel =
    "moves: 3\nanimals: fox chick panda elephant frog rabbit\ngoal: 900 foxes\nboard:\n"
    ". . . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . .\n";

/// Runs a short level in a window. A headless instance of the same level provides the pixel positions.
class Match3WindowTest : public testing::Test {
 protected:
  /// Retries each swap until it is saved, because a swap during a cascade may be blocked.
  void play_until_saved_as_over(const std::function<void(Swap, const Board&)>& send_swap) const {
    EXPECT_TRUE(window_.wait_for_saved_state("match3", [&](const Json& saved_state) {
      const auto state = read_json<GameState>(saved_state);
      if (!state.is_over) {
        send_swap(find_best_swap(state).value(), state.board);
      }
      return state.is_over && state.move_count == 3;
    }));
  }

  /// Retries `send_input`, because the result screen only opens after the last animation.
  void restart_from_result(const std::function<void()>& send_input) const {
    EXPECT_TRUE(window_.wait_for_saved_state("match3", [&](const Json& saved_state) {
      send_input();
      return saved_state["moves"] == 0;
    }));
  }

  test::TempDirectory directory_;
  test::Arguments arguments_ = make_level_arguments(directory_, kThreeMoveLevel);
  test::XvfbDriver window_{arguments_};
  test::HeadlessDriver headless_{arguments_};
  BoardLocator locator_{headless_};
};

TEST_F(Match3WindowTest, IsPlayableWithKeyboardOnly) {
  play_until_saved_as_over([&](Swap swap, const Board& board) {
    window_.press_keys(join(make_swap_keys(swap, board, "space"), " "), 10ms);
  });
  restart_from_result([&] { window_.press_keys("Return"); });
}

TEST_F(Match3WindowTest, IsPlayableWithMouseOnly) {
  bool should_click = false;
  play_until_saved_as_over([&](Swap swap, const Board&) {
    if (std::exchange(should_click, !should_click)) {
      window_.click(locator_.get_cell_centre(swap.from));
      window_.click(locator_.get_cell_centre(swap.to));
    } else {
      window_.drag(locator_.get_cell_centre(swap.from), locator_.get_cell_centre(swap.to));
    }
  });
  play_until_over(headless_);
  headless_.advance_time(10s);
  restart_from_result([&] { window_.click(headless_.find_text_position("Play again")); });
}

TEST_F(Match3WindowTest, DragOutOfWindowSwapsOnce) {
  GameState expected = read_state(headless_);
  // The swap points right or down, and the X screen extends beyond the window in both directions.
  const Swap swap = find_best_swap(expected).value();
  apply_swap(expected, swap);
  const Point from = locator_.get_cell_centre(swap.from);
  // The click dismisses the goal card.
  window_.click(from);
  window_.drag(from, swap.from.row == swap.to.row ? Point{1500, from.y} : Point{from.x, 950});
  EXPECT_TRUE(window_.wait_for_saved_state(
      "match3", [&](const Json& saved_state) { return read_json<GameState>(saved_state) == expected; }));
}

}  // namespace
}  // namespace brolly::match3
