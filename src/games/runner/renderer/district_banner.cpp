#include "games/runner/renderer/district_banner.hpp"

#include <algorithm>

#include "core/tween.hpp"
#include "games/runner/renderer/district_theme.hpp"
#include "games/runner/renderer/scene_context.hpp"
#include "ui/theme.hpp"

namespace brolly::runner {

void draw_district_banner(ui::DrawContext& context, const GameState& state) {
  constexpr Duration kDuration = 2500ms;

  const float icon_size = context.canvas.has_larger_text() ? 80 : 104;
  /// A narrower window has no room for the banner between the two sides of the HUD.
  constexpr float kMinWidthForTopRow = 1120;
  const Zone& zone = state.course.get_zone(state.x);
  const Duration elapsed = Duration{1s} * ((state.x - zone.start_x) / state.get_speed()) / kTicksPerSecond;
  if (elapsed >= kDuration) {
    return;
  }
  ui::Canvas& canvas = context.canvas;
  const DistrictTheme& theme = get_district_theme(zone.district);
  const DistrictTheme& secondary_theme = get_district_theme(zone.secondary_district);
  const ui::TextStyle title_style{.size = 36, .colour = kWhite, .weight = ui::FontWeight::heavy};
  const ui::TextStyle tagline_style{.size = 18, .colour = kOffWhite};
  const float text_width = std::min(canvas.get_bounds().width - icon_size - 60,
                                    2 + std::max(canvas.measure_text_width(theme.title, title_style),
                                                 canvas.measure_text_width(secondary_theme.tagline, tagline_style)));
  const float title_height = canvas.measure_text_height(theme.title, text_width, title_style);
  const float tagline_height = canvas.measure_text_height(secondary_theme.tagline, text_width, tagline_style);
  const float height = title_height + tagline_height + 20;

  const float entry_progress = compute_progress(elapsed, 0ms, 350ms);
  const auto opacity =
      canvas.push_opacity(std::min(3 * entry_progress, compute_progress(kDuration - elapsed, 0ms, 300ms)));
  const Rect bounds = canvas.get_bounds();
  const float slide = context.preferences.has_reduced_motion ? 0 : 120 * (1 - ease::out_back(entry_progress));
  const Point centre{bounds.get_centre().x + slide, bounds.width >= kMinWidthForTopRow * canvas.get_text_scale()
                                                        ? 84
                                                        : std::max(226.0F, 0.27F * bounds.height)};
  Rect content = Rect::from_centre(centre, icon_size + 14 + text_width + 38, height);
  const Rect plate{content.x + icon_size / 4, content.y, content.width - icon_size / 4, height};
  canvas.fill_rounded_rect(plate.inset(-3), height, ui::kNavy);
  canvas.fill_rounded_rect(plate, height, theme.accent_colour);
  canvas.stroke_rounded_rect(plate, height, 3, kWhite);
  const Rect icon_rect = Rect::from_centre(content.cut_left(icon_size, 14).get_centre(), icon_size, icon_size);
  canvas.draw_svg(theme.icon, icon_rect);
  if (zone.secondary_district != zone.district) {
    canvas.draw_svg(secondary_theme.icon, Rect::from_centre(icon_rect.get_point_at(0.82F, 0.86F), 48, 48));
  }
  content = content.inset(0, 9);
  canvas.draw_text(theme.title, content.cut_top(title_height), title_style);
  canvas.draw_text(secondary_theme.tagline, content.cut_top(tagline_height), tagline_style);
}

}  // namespace brolly::runner
