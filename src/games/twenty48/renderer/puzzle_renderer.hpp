#pragma once

#include <cstdint>
#include <optional>

#include "games/twenty48/renderer/board_layout.hpp"
#include "games/twenty48/rules/state.hpp"
#include "ui/hud.hpp"

namespace brolly::twenty48 {

/// The solver's advice for the current board.
struct PuzzleHint {
  /// Empty if the solver found no solution.
  std::optional<Direction> direction;
  /// The length of that solution.
  std::int64_t move_count = 0;
};

/// Shows a puzzle's goal, its next tiles, and its tip or a hint.
struct PuzzlePanel {
  std::optional<PuzzleHint> hint;
};

/// Such as "Get 256 into the corner".
[[nodiscard]] LocalisedText describe_puzzle_goal(const PuzzleGoal& goal);
/// Such as "Puzzle 14".
[[nodiscard]] LocalisedText format_puzzle_title(const Puzzle& puzzle);

/// In these, `state` must have a puzzle. With a horizontal panel, the tip takes the top of `areas.board`.
void draw_puzzle_panel(ui::DrawContext& context, ui::HudAreas& areas, const PuzzlePanel& panel, const GameState& state);
/// Marks the goal's cells and the spawn cell.
void draw_puzzle_markers(ui::DrawContext& context, const BoardLayout& layout, const GameState& state);

}  // namespace brolly::twenty48
