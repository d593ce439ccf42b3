#pragma once

#include <vector>

#include "core/localised_text.hpp"
#include "ui/draw_context.hpp"
#include "ui/level_path.hpp"

namespace brolly::ui {

/// Consecutive levels that share one page of the level select.
struct Chapter {
  LocalisedText title;
  int level_count = 0;
};

struct LevelNodeStyle {
  /// As a fraction of the node's width: 0.5 is a circle.
  float corner_radius = 0.5F;
  /// The colours of a level that has been won.
  Colour fill_colour = kTeal;
  Colour text_colour = kWhite;
};

/// A game's artwork for the level select screen, which provides the layout, nodes, stars, locks and input.
class LevelMap {
 public:
  virtual ~LevelMap() = default;

  /// The first chapter starts with level 1.
  [[nodiscard]] virtual std::vector<Chapter> list_chapters() const = 0;

  /// Fills the canvas. The page's title is above `horizon_y`, and the path is below it.
  virtual void draw_background(DrawContext& context, int chapter_index, float horizon_y) = 0;
  virtual void draw_path(DrawContext& context, int chapter_index, const LevelPath& path) = 0;
  virtual void draw_chapter_icon(DrawContext& context, int chapter_index, Rect rect) = 0;
  [[nodiscard]] virtual LevelNodeStyle get_node_style(const DrawContext& /*context*/, int /*level_number*/) const {
    return {};
  }
  /// Draws behind the node of `level_number`. `is_next` marks the level that the player has reached.
  virtual void draw_node_decoration(DrawContext& context, int level_number, Rect node_rect, bool is_next) = 0;
  /// Describes the hovered or focused level in `rect`, which is on a panel.
  virtual void draw_level_summary(DrawContext& context, int level_number, Rect rect) = 0;
};

}  // namespace brolly::ui
