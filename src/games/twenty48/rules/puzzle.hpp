#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "games/twenty48/rules/board.hpp"

namespace brolly::twenty48 {

inline constexpr int kPuzzleChapterCount = 6;
inline constexpr int kPuzzlesPerChapter = 10;
inline constexpr int kPuzzleCount = kPuzzleChapterCount * kPuzzlesPerChapter;
inline constexpr int kMaxPuzzleMoveLimit = 20;

/// Every puzzle is played toward the bottom left corner of a 4x4 board.
inline constexpr Cell kPuzzleCorner{kClassicBoardSize - 1, 0};

/// The bottom row, from kPuzzleCorner, must hold tiles that are at least `tiles`.
struct RowGoal {
  std::vector<Tile> tiles;
  bool operator==(const RowGoal&) const = default;
};

/// At least `cell_count` cells must be empty after the spawn.
struct EmptyCellsGoal {
  int cell_count = 0;
  bool operator==(const EmptyCellsGoal&) const = default;
};

using PuzzleGoal = std::variant<RowGoal, EmptyCellsGoal>;

/// The constant part of a puzzle. Its board is in GameState.
struct Puzzle {
  /// 0 for a puzzle from `--level-file`.
  int number = 0;
  /// These two are message ids.
  std::string name;
  std::string tip;
  PuzzleGoal goal;
  int move_limit = 0;
  /// The length of the shortest solution.
  int par = 0;
  /// A new tile appears here, or else on the nearest empty cell.
  Cell spawn_cell;
  /// One for each move. The sequence repeats.
  std::vector<Tile> spawn_tiles;

  /// Returns the tile that follows the move with the zero-based `move_index`.
  [[nodiscard]] Tile get_spawn_tile(std::int64_t move_index) const;
  /// Returns the stars for a solution of `move_count` moves: three at par, two for one more move, and otherwise one.
  [[nodiscard]] int get_star_count(std::int64_t move_count) const;
  bool operator==(const Puzzle&) const = default;
};

[[nodiscard]] bool is_goal_reached(const PuzzleGoal& goal, const Board& board);

/// Puts the tile for `move_index` on the empty cell nearest to `puzzle.spawn_cell`, and returns that cell. Of equally
/// near cells it takes the first in row-major order. `board` must have an empty cell.
Cell spawn_puzzle_tile(const Puzzle& puzzle, std::int64_t move_index, Board& board);

}  // namespace brolly::twenty48
