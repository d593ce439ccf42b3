#pragma once

#include "ui/draw_context.hpp"

namespace brolly::match3 {

void draw_launcher_card(ui::DrawContext& context, Rect rect);

}  // namespace brolly::match3
