#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/step_log.hpp"
#include "games/twenty48/rules/state.hpp"

namespace brolly::twenty48 {

/// Sliding left ends the game.
inline constexpr const char* kLosingBoard = "4,4,16,32/32,64,128,256/2,4,8,16/32,64,128,256";
/// Sliding left wins.
inline constexpr const char* kWinningBoard = "1024,1024,8,16/0,0,0,0/0,0,0,0/0,0,0,0";
/// Sliding left wins and ends the game.
inline constexpr const char* kWinningLosingBoard = "1024,1024,8,16/32,64,128,256/2,4,8,16/32,64,128,256";
/// Sliding right ends the game after any spawn. Sliding down is the only other legal move.
inline constexpr const char* kBlunderBoard = "1024,512,256,128/8,16,32,64/16,32,64,8/128,8,16,0";
inline constexpr const char* kCentreTileBoard = "0,0,0/0,2,0/0,0,0";

inline constexpr const char* kNetworkDirectory = BROLLY_ASSETS "/twenty48";

[[nodiscard]] inline GameState make_state(std::string_view board_text) {
  return {.board = parse_board(board_text), .random = Random{Seed{1}}};
}

/// Uses three consecutive exponents from `min_exponent`, so that many tiles can merge.
[[nodiscard]] inline Board make_random_board(int board_size, int min_exponent, Random& random) {
  Board board(board_size);
  for (const Cell cell : board.get_cells()) {
    board[cell] = random.next_bool(1, 4) ? Tile::none : tile_from_exponent(min_exponent + random.next_int(3));
  }
  return board;
}

/// A StepLog whose reads return std::nullopt while `is_loading` is set.
struct FakeStepLog final : StepLog {
  InMemoryStepLog steps;
  bool is_loading = false;

  void write_step(std::int64_t index, std::string step) override { steps.write_step(index, std::move(step)); }
  [[nodiscard]] std::optional<Steps> read_steps(std::int64_t first, std::int64_t last) override {
    return is_loading ? std::nullopt : steps.read_steps(first, last);
  }
};

}  // namespace brolly::twenty48
