#include "games/runner/renderer/start_overlay.hpp"

#include <algorithm>

#include "games/runner/renderer/overlay_text.hpp"
#include "games/runner/renderer/scene_context.hpp"

namespace brolly::runner {
namespace {

LocalisedText get_start_instruction(const ui::DrawContext& context, bool is_resuming) {
  switch (context.device) {
    case InputDevice::mouse: return is_resuming ? tr("Click anywhere to ride on") : tr("Click anywhere to start");
    case InputDevice::touch: return is_resuming ? tr("Tap anywhere to ride on") : tr("Tap anywhere to start");
    default: {
      const LocalisedText key = context.get_key_label(Command::primary_action);
      return is_resuming ? tr("Press {} to ride on", key) : tr("Press {} to start", key);
    }
  }
}

}  // namespace

void draw_start_prompt(ui::DrawContext& context, const GameState& state, const LocalisedText& subtitle) {
  const Rect bounds = context.canvas.get_bounds();
  const float subtitle_height = state.mode == Mode::endless ? 0 : 28;
  const Rect card =
      Rect::from_centre(bounds.get_point_at(0.5F, 0.29F),
                        std::min(440 * context.canvas.get_text_scale(), bounds.width - 100), 166 + subtitle_height);
  context.canvas.fill_rounded_rect(card, 30, ui::kNavy.scale_alpha(0.92F));
  context.canvas.stroke_rounded_rect(card.inset(8), 22, 2, ui::kGold.scale_alpha(0.7F));
  context.canvas.draw_svg("logo", Rect::from_centre({card.x + 8, card.y + 6}, 116, 116));
  Rect column = card.inset(22, 24);
  context.canvas.draw_text(tr("Rooftop Rush"), column.cut_top(52),
                           {.size = 48,
                            .colour = kWhite,
                            .weight = ui::FontWeight::heavy,
                            .align = ui::TextAlign::centre,
                            .is_artwork = true});
  if (subtitle_height > 0) {
    context.canvas.draw_text(subtitle, column.cut_top(subtitle_height),
                             {.size = 19, .colour = kOffWhite, .align = ui::TextAlign::centre});
  }
  draw_prompt(context.canvas, column.cut_bottom(kPromptHeight), get_start_instruction(context, state.tick > 0),
              ui::kGold);
}

}  // namespace brolly::runner
