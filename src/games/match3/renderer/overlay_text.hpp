#pragma once

#include "render/canvas.hpp"

namespace brolly::match3 {

/// For rewards and other positive feedback.
inline constexpr Colour kHighlightColour = rgb(0xffe14d);

/// Draws centred, heavy text with a dark outline, which is legible on any background.
void draw_overlay_text(render::Canvas& canvas, const LocalisedText& text, Rect rect, render::TextStyle style);

}  // namespace brolly::match3
