#pragma once

// The text format of a puzzle: `key: value` lines, as docs/2048.md describes.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "games/twenty48/rules/state.hpp"

namespace brolly::twenty48 {

inline constexpr std::size_t kMaxPuzzleFileBytes = 4096;

/// Returns the initial state of the puzzle. Without a `par:` line, its par is the move limit. Throws InputError, which
/// names the line.
[[nodiscard]] GameState parse_puzzle(std::string_view text);
/// The inverse of parse_puzzle, for the current board of `state`, which must have a puzzle.
[[nodiscard]] std::string format_puzzle(const GameState& state);

/// Such as "corner 256", "row 128 64 32" or "free 5". Parsing throws InputError.
[[nodiscard]] PuzzleGoal parse_puzzle_goal(std::string_view text);
[[nodiscard]] std::string format_puzzle_goal(const PuzzleGoal& goal);

/// Such as "2 2 4". Parsing throws InputError unless there are 1 to `max_count` tiles.
[[nodiscard]] std::vector<Tile> parse_tile_list(std::string_view text, std::size_t max_count);
[[nodiscard]] std::string format_tile_list(const std::vector<Tile>& tiles);

}  // namespace brolly::twenty48
