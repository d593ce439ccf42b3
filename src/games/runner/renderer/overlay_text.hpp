#pragma once

#include "core/localised_text.hpp"
#include "ui/draw_context.hpp"
#include "ui/theme.hpp"

// Text that is legible on any background.
namespace brolly::runner {

/// The background for white text.
inline constexpr Colour kOverlayBackground = ui::kNavy.scale_alpha(0.62F);
inline constexpr float kPromptHeight = 52;

/// Draws `text` with a drop shadow. Returns its width.
float draw_overlay_text(ui::Canvas& canvas, const LocalisedText& text, Rect rect, const ui::TextStyle& style);
/// Draws an instruction as a large pill label, centred in `row`.
void draw_prompt(ui::Canvas& canvas, Rect row, const LocalisedText& text, Colour colour);

}  // namespace brolly::runner
