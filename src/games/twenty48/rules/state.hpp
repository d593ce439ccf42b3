#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/game_status.hpp"
#include "core/random.hpp"
#include "games/twenty48/rules/board.hpp"
#include "games/twenty48/rules/puzzle.hpp"

namespace brolly::twenty48 {

enum class Mode : std::uint8_t { classic, daily, sprint, puzzles };
/// Indexed by Mode. These are the modes' ids on the command line and in saves.
inline constexpr std::array<std::string_view, 4> kModeNames{"classic", "daily", "sprint", "puzzles"};

[[nodiscard]] inline std::string get_mode_id(Mode mode) { return std::string{kModeNames[std::to_underlying(mode)]}; }

inline constexpr std::int64_t kDailyMoveLimit = 180;
inline constexpr std::array kSprintTargets{Tile{9}, Tile{10}, Tile{11}};

/// Everything that a move changes and an undo restores.
struct GameState {
  Mode mode = Mode::classic;
  Board board{kClassicBoardSize};
  Score score = 0;
  std::int64_t move_count = 0;
  Random random;
  /// One of kSprintTargets in Mode::sprint, and otherwise Tile::none.
  Tile sprint_target = Tile::none;
  /// Set exactly in Mode::puzzles.
  std::optional<Puzzle> puzzle;
  bool operator==(const GameState&) const = default;
};

/// Returns a board with two random tiles.
[[nodiscard]] GameState make_classic_state(int board_size, Seed seed);

/// Returns a board of large tiles at random cells, whose sum reaches 2048 within kDailyMoveLimit moves.
[[nodiscard]] GameState make_daily_state(Seed seed);

[[nodiscard]] GameState make_sprint_state(Tile target_tile, Seed seed);

/// Puts a 2, or with probability 0.1 a 4, on a random empty cell, and returns that cell. A puzzle spawns its own tile.
Cell spawn_tile(GameState& state);

[[nodiscard]] Tile get_winning_tile(int board_size);
[[nodiscard]] bool is_won(const GameState& state);
/// Returns std::nullopt if the mode has no move limit.
[[nodiscard]] std::optional<std::int64_t> get_remaining_move_count(const GameState& state);
/// Returns 0 unless `state` is a solved puzzle.
[[nodiscard]] int get_star_count(const GameState& state);
/// A win ends a sprint or a puzzle. In the other modes play goes on.
[[nodiscard]] bool is_over(const GameState& state);

/// Whether the mode allows another move and some tile can slide in `direction`.
[[nodiscard]] bool is_legal_move(const GameState& state, Direction direction);

}  // namespace brolly::twenty48
