#pragma once

#include <functional>

#include "ui/draw_context.hpp"

namespace brolly::match3 {

/// Draws a button for each of get_brushes, and the name of the selected one. `on_select` receives an index.
void draw_brush_palette(ui::DrawContext& context, Rect area, int selected_index,
                        const std::function<void(int)>& on_select);

}  // namespace brolly::match3
