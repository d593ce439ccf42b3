#pragma once

#include <nlohmann/json.hpp>

#include <fstream>
#include <stdexcept>
#include <string>
#include <string_view>

#include "games/match3/ai/bot.hpp"
#include "games/match3/board_locator.hpp"
#include "games/match3/rules/serialisation.hpp"
#include "games/match3/test_boards.hpp"
#include "support/headless_driver.hpp"

namespace brolly::match3 {

/// A frame interval that keeps tests fast, and is below the 250 ms that counts as a stall.
inline constexpr Duration kLongFrameInterval = 200ms;

inline test::Arguments make_board_arguments(CellOverrides overrides, const std::string& mode = "endless") {
  return {"match3", "--mode", mode, "--seed", "1", "--board", format_board(make_board(overrides))};
}

/// Writes `level_text` to a file in `directory`.
inline test::Arguments make_level_arguments(const test::TempDirectory& directory, std::string_view level_text) {
  std::ofstream{directory / "level.txt"} << level_text;
  return {"match3", "--seed", "1", "--level-file", directory / "level.txt"};
}

/// Returns the keys that move the cursor from any cell to `swap.from`, select it with `select_key` and swap.
inline test::Arguments make_swap_keys(Swap swap, const Board& board, const std::string& select_key = "Space") {
  test::Arguments keys(board.get_row_count() - 1, "Up");
  keys.insert(keys.end(), board.get_column_count() - 1, "Left");
  keys.insert(keys.end(), swap.from.row, "Down");
  keys.insert(keys.end(), swap.from.column, "Right");
  keys.push_back(select_key);
  if (swap.from.row == swap.to.row) {
    keys.emplace_back(swap.to.column > swap.from.column ? "Right" : "Left");
  } else {
    keys.emplace_back(swap.to.row > swap.from.row ? "Down" : "Up");
  }
  return keys;
}

inline GameState read_state(const test::HeadlessDriver& driver) { return read_json<GameState>(driver.get_state()); }

inline void drag_swap(test::HeadlessDriver& driver, const BoardLocator& locator, Swap swap) {
  driver.drag(locator.get_cell_centre(swap.from), locator.get_cell_centre(swap.to));
}

/// Waits until the screen is at rest, which includes a rival's turn.
inline void wait_until_idle(test::HeadlessDriver& driver) {
  do {
    driver.advance_time(10s, kLongFrameInterval);
  } while (!driver.is_idle());
}

/// Waits for the board, then plays the bot's swap with keys. Returns false if no swap can be played, and throws if it
/// is not accepted.
inline bool play_bot_swap(test::HeadlessDriver& driver) {
  wait_until_idle(driver);
  const GameState state = read_state(driver);
  if (state.is_over || is_awaiting_extra_moves(state)) {
    return false;
  }
  driver.press_keys(make_swap_keys(find_best_swap(state).value(), state.board));
  if (driver.get_state()["moves"] != state.move_count + 1) {
    throw std::runtime_error("a legal swap on a board at rest was not accepted");
  }
  return true;
}

/// Plays the bot's swaps, declines extra moves, and returns immediately after the player's last input.
inline void play_until_over(test::HeadlessDriver& driver) {
  while (!driver.get_status().is_over && play_bot_swap(driver)) {
  }
  if (is_awaiting_extra_moves(read_state(driver))) {
    driver.press_key("Escape");
  }
}

}  // namespace brolly::match3
