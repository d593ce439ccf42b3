#pragma once

#include "ui/hud.hpp"

namespace brolly::twenty48 {

/// Draws the card of the HUD's panel, at most `max_height` high, and returns its content area.
Rect begin_card(ui::DrawContext& context, const ui::HudAreas& areas, float max_height);
/// Like begin_card, with `button` below the card, or to its right in a horizontal panel.
Rect begin_card_with_button(ui::DrawContext& context, ui::HudAreas areas, float max_height, const ui::Button& button);

}  // namespace brolly::twenty48
