#pragma once

// The properties that make a puzzle teach its chapter. The generator filters by them, and the tests verify them.

#include <cstdint>
#include <span>

#include "games/twenty48/ai/puzzle_solver.hpp"

namespace brolly::twenty48 {

/// The chapters, in order. To keep the corner is to have the largest tile there until the merges that end the puzzle.
enum class Lesson : std::uint8_t {
  /// Every shortest solution keeps the corner. A first move can take the largest tile out of it, and any such move
  /// makes the puzzle unsolvable.
  corner,
  /// The same, and every shortest solution first locks the bottom row and then slides right.
  locked_row,
  /// Every shortest solution keeps the corner and completes a bottom row in which each tile is half of the previous.
  chain,
  /// A smaller tile has taken the corner, and the goal puts the largest back.
  recovery,
  /// At most one cell is empty, some three moves end the game, and every shortest solution keeps the corner.
  crowded_board,
  /// The goal is a new tile of 2048 or more. Every shortest solution keeps the corner, and ends with four merges that
  /// each double the previous one.
  final_merge,
};

/// `number` is from 1 to kPuzzleCount.
[[nodiscard]] constexpr Lesson get_lesson(int number) { return static_cast<Lesson>((number - 1) / kPuzzlesPerChapter); }

[[nodiscard]] bool is_largest_in_corner(const Board& board);

/// `solutions` are all the shortest solutions of `state`.
[[nodiscard]] bool is_lesson_required(Lesson lesson, const GameState& state, std::span<const Solution> solutions);

/// Whether any sequence of moves in only two directions solves the puzzle of `state`.
[[nodiscard]] bool is_solvable_with_two_directions(const GameState& state);

}  // namespace brolly::twenty48
