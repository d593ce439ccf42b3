#pragma once

#include <vector>

#include "core/geometry.hpp"
#include "core/localised_text.hpp"
#include "ui/buttons.hpp"
#include "ui/draw_context.hpp"

namespace brolly::ui {

struct HudStat {
  LocalisedText label;
  LocalisedText value;
  /// Temporary text beside the label, such as "+64".
  LocalisedText annotation;
  float annotation_opacity = 1;
  /// Shows the value in the warning colour.
  bool is_urgent = false;
};

/// The title, statistics and buttons around a square board.
struct Hud {
  LocalisedText title;
  LocalisedText subtitle;
  /// At most three entries.
  std::vector<HudStat> stats;
  /// At most six, each with an icon. The last one is the Pause button.
  std::vector<Button> buttons;
  /// Whether to reserve HudAreas::panel.
  bool has_panel = false;
  float max_panel_height = 400;
};

struct HudAreas {
  Rect board;
  /// For the game to draw in: a column about 240 units wide and 150 to 400 high, or a strip 60 high.
  Rect panel;
  bool is_panel_horizontal = false;
  /// Free if Hud::stats is empty. It has no area in the layout with one sidebar, where `panel` grows instead.
  Rect spare_area;
};

/// Draws `hud` on both sides of the board, on one side, or above and below it, depending on the window's shape.
HudAreas draw_hud(DrawContext& context, const Hud& hud);

}  // namespace brolly::ui
