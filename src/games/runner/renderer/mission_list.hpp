#pragma once

#include <span>

#include "games/runner/rules/mission_tracker.hpp"
#include "ui/draw_context.hpp"

namespace brolly::runner {

/// Such as "8 / 25".
[[nodiscard]] LocalisedText format_mission_fraction(const MissionProgress& progress);

/// Draws a heading, and a row with a progress bar for each of `missions`. Rows that do not fit are left out.
void draw_mission_block(ui::DrawContext& context, Rect rect, std::span<const MissionProgress> missions);
/// Draws a panel with `missions`, if there are any, at the bottom right of the canvas.
void draw_start_missions(ui::DrawContext& context, std::span<const MissionProgress> missions);
[[nodiscard]] float get_mission_block_height(std::span<const MissionProgress> missions);

}  // namespace brolly::runner
