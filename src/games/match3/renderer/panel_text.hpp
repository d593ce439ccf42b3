#pragma once

#include "core/localised_text.hpp"
#include "ui/draw_context.hpp"

namespace brolly::match3 {

/// The horizontal padding of the cards in the HUD.
inline constexpr float kCardPadding = 16;

/// Like Canvas::draw_paragraph, but centred vertically in `rect`.
void draw_centred_paragraph(render::Canvas& canvas, const LocalisedText& text, Rect rect,
                            const render::TextStyle& style);
/// Cuts a card from the top of `available_area`. Draws nothing if `text` is empty or does not fit.
void draw_text_card(ui::DrawContext& context, Rect& available_area, const LocalisedText& text);

}  // namespace brolly::match3
