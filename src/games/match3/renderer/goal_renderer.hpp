#pragma once

#include <span>
#include <vector>

#include "games/match3/rules/goals.hpp"
#include "ui/draw_context.hpp"

namespace brolly::match3 {

inline constexpr float kGoalTileHeight = 104;
inline constexpr float kOpenGoalsHeight = kGoalTileHeight + 28;
inline constexpr Colour kHardLevelColour = rgb(0x8a2fb8);

/// Where the HUD shows the icon of a goal.
struct GoalIconRect {
  GoalKind kind = GoalKind::fox;
  Rect rect;
};

/// Such as "Collect" or "Break".
[[nodiscard]] LocalisedText get_goal_verb(GoalKind kind);

/// Draws the icon and the remaining count of each goal, side by side.
std::vector<GoalIconRect> draw_goals(ui::DrawContext& context, Rect rect, std::span<const Goal> goals);
/// Draws a centred row of large tiles, each with what its goal asks for, its icon and its remaining count.
void draw_goal_tiles(ui::DrawContext& context, Rect rect, std::span<const Goal> goals);
/// Draws the tiles of the goals that are not met, below a heading.
void draw_open_goals(ui::DrawContext& context, Rect rect, std::vector<Goal> goals);
/// Draws "Hard" on a pill that is aligned in `row`.
void draw_hard_label(render::Canvas& canvas, Rect row, render::TextAlign align);

}  // namespace brolly::match3
