#pragma once

#include "ui/draw_context.hpp"

namespace brolly::match3 {

/// Square buttons, as large as fit, in rows from the top of an area.
class IconGrid {
 public:
  IconGrid(Rect area, int item_count);

  /// Adds `widget` with the bounds of item `index`, and draws its surface. Returns the area for its icon.
  Rect draw_item(ui::DrawContext& context, int index, ui::Widget widget, bool is_selected) const;

 private:
  Point origin_;
  int column_count_ = 1;
  float pitch_ = 0;
};

}  // namespace brolly::match3
