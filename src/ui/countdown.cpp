#include "ui/countdown.hpp"

#include <algorithm>
#include <utility>

#include "core/tween.hpp"

namespace brolly::ui {

std::optional<Sound> Countdown::advance(Duration elapsed) {
  const Duration previous = std::exchange(remaining_, std::max(remaining_ - elapsed, 0us));
  if (previous > 0us && remaining_ == 0us) {
    return "ui/go"_sound;
  }
  return previous / kCountdownStep != remaining_ / kCountdownStep ? std::optional{"ui/tick"_sound} : std::nullopt;
}

void draw_countdown(DrawContext& context, Point centre, Duration remaining) {
  const Duration displayed_time = remaining - 1us;
  const float zoom_fraction = compute_progress(displayed_time % kCountdownStep, kCountdownStep / 2, kCountdownStep / 2);
  context.canvas.fill_circle(centre, 60, kNavy.scale_alpha(0.62F));
  context.canvas.draw_text(displayed_time / kCountdownStep + 1, Rect::from_centre(centre, 120, 120),
                           {.size = 72,
                            .colour = kWhite,
                            .weight = FontWeight::heavy,
                            .align = TextAlign::centre,
                            .zoom = context.preferences.has_reduced_motion ? 1 : 1 + 0.4F * ease::in(zoom_fraction),
                            .is_artwork = true});
}

}  // namespace brolly::ui
