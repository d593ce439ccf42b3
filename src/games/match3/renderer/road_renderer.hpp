#pragma once

#include "games/match3/renderer/world_theme.hpp"
#include "ui/draw_context.hpp"
#include "ui/level_path.hpp"

namespace brolly::match3 {

/// Draws `path` on the level map.
void draw_road(ui::DrawContext& context, const ui::LevelPath& path, RoadKind kind);

}  // namespace brolly::match3
