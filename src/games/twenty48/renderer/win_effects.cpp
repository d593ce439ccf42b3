#include "games/twenty48/renderer/win_effects.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "games/twenty48/renderer/tile_palette.hpp"
#include "games/twenty48/renderer/tile_renderer.hpp"
#include "ui/widgets.hpp"

namespace brolly::twenty48 {
namespace {

constexpr Duration kBannerDuration = 3600ms;
constexpr Duration kBriefBannerDuration = 2000ms;
constexpr Duration kMinBannerDuration = 1100ms;
constexpr Duration kFadeDuration = 250ms;
/// The time in which the tile rises from its cell to the centre.
constexpr Duration kEntranceDuration = 600ms;

/// Draws the text of `celebration` in `area`. The title is a fraction of `board_side`. The other lines have fixed
/// sizes, because larger text makes the board smaller.
void draw_celebration_text(ui::Canvas& canvas, Rect area, float board_side, const Celebration& celebration) {
  canvas.draw_text(celebration.title, area.cut_top(board_side * 0.13F),
                   {.size = board_side * 0.1F * canvas.get_text_scale(),
                    .colour = ui::kGold,
                    .weight = ui::FontWeight::heavy,
                    .align = ui::TextAlign::centre,
                    .is_artwork = true});
  ui::TextStyle style{.size = std::max(canvas.get_bounds().width, canvas.get_bounds().height) >= 1150 ? 23.0F : 17.0F,
                      .colour = ui::kCream,
                      .align = ui::TextAlign::centre};
  const auto cut_row = [&](const LocalisedText& text) {
    return area.cut_top(std::max(board_side * 0.07F, canvas.measure_text_height(text, area.width, style)), 2);
  };
  canvas.draw_text(celebration.summary, cut_row(celebration.summary), style);
  if (celebration.is_best_time) {
    const LocalisedText text = tr("New best time!");
    ui::draw_pill_label(canvas, cut_row(text), text,
                        {.size = style.size * 0.9F, .colour = ui::kNavy, .align = style.align}, ui::kGold);
  }
  style.weight = ui::FontWeight::medium;
  canvas.draw_text(celebration.footer, cut_row(celebration.footer), style);
}

}  // namespace

void WinEffects::emit_particles(Cell cell, Tile tile, const ui::Preferences& preferences) {
  if (!preferences.has_reduced_motion) {
    const std::array colours{get_tile_style(preferences.tile_palette, tile).fill, ui::kGold, kWhite};
    particles_.emit({.position = to_point(cell), .colours = colours, .count = 18, .speed = 3.5F, .radius = 0.06F});
  }
}

void WinEffects::show_banner(Celebration celebration, int board_size, const ui::Preferences& preferences) {
  celebration_ = std::move(celebration);
  banner_tween_ = ui::start_tween(celebration_.is_brief ? kBriefBannerDuration : kBannerDuration);
  emit_particles(celebration_.cell, celebration_.tile, preferences);
  if (preferences.has_reduced_motion) {
    return;
  }
  const auto get_fill = [&](int exponent) {
    return get_tile_style(preferences.tile_palette, tile_from_exponent(exponent)).fill;
  };
  const std::array colours{ui::kGold, ui::kGold, kWhite, get_fill(4), get_fill(6), get_fill(8)};
  const auto side = static_cast<float>(board_size);
  // Each doubling beyond the winning tile adds confetti.
  const int doubling_count = get_exponent(celebration_.tile) - get_exponent(get_winning_tile(board_size));
  for (const float sign : {-1.0F, 1.0F}) {
    particles_.emit({.position = {(side - 1) / 2 + sign * side * 0.45F, side - 0.7F},
                     .colours = colours,
                     .count = 60 + 20 * std::clamp(doubling_count, 0, 3),
                     .speed = side * 0.75F,
                     .radius = side * 0.018F,
                     .gravity = side * 1.5F,
                     .lifetime = 2000ms,
                     .drift = {-sign * side * 0.15F, -side * 1.45F}});
  }
}

void WinEffects::shorten_banner() {
  const Duration elapsed = banner_tween_.get_elapsed();
  if (banner_tween_.get_remaining() > kFadeDuration) {
    banner_tween_ = Tween{std::max(kMinBannerDuration, elapsed + kFadeDuration)};
    banner_tween_.advance(elapsed);
  }
}

void WinEffects::advance(Duration elapsed) {
  particles_.advance(elapsed);
  banner_tween_.advance(elapsed);
}

ui::RedrawDelay WinEffects::get_redraw_delay() const {
  const bool is_banner_static =
      banner_tween_.get_elapsed() > kEntranceDuration && banner_tween_.get_remaining() > kFadeDuration;
  return is_banner_static && !particles_.is_running() ? banner_tween_.get_remaining() - kFadeDuration
                                                      : ui::redraw_if(is_running());
}

void WinEffects::draw(ui::DrawContext& context, const BoardLayout& layout) const {
  if (banner_tween_.is_running()) {
    draw_banner(context, layout);
  }
  particles_.draw(context.canvas, layout.get_tile_rect({}).get_centre(), layout.get_pitch());
}

void WinEffects::draw_banner(ui::DrawContext& context, const BoardLayout& layout) const {
  ui::Canvas& canvas = context.canvas;
  const Duration elapsed = banner_tween_.get_elapsed();
  const float entrance = context.preferences.has_reduced_motion ? 1 : compute_progress(elapsed, 0ms, kEntranceDuration);
  const auto fade_out_scope = canvas.push_opacity(compute_progress(banner_tween_.get_remaining(), 0ms, kFadeDuration));
  const Rect bounds = layout.get_bounds();
  const Rect cell_rect = layout.get_tile_rect(to_point(celebration_.cell));
  const Rect tile_rect =
      Rect::from_centre(bounds.get_point_at(0.5F, 0.34F), bounds.width * 0.36F, bounds.width * 0.36F);
  {
    const auto fade_in_scope = canvas.push_opacity(ease::out(compute_progress(elapsed, 0ms, kEntranceDuration)));
    canvas.fill_rounded_rect(bounds, layout.get_corner_radius(), ui::kNavy.scale_alpha(0.88F));
    canvas.draw_svg("twenty48/rays", tile_rect.scale_by(1.86F));
    Rect text_area = bounds.inset(bounds.width * 0.05F, 0);
    text_area.cut_top(bounds.height * (0.6F + 0.06F * (1 - ease::out(entrance))));
    draw_celebration_text(canvas, text_area, bounds.width, celebration_);
  }
  const Point centre = lerp(cell_rect.get_centre(), tile_rect.get_centre(), ease::in_out(entrance));
  draw_tile(context, Rect::from_centre(centre, tile_rect.width, tile_rect.height), celebration_.tile,
            std::lerp(cell_rect.width / tile_rect.width, 1.0F, ease::out_back(entrance)));
}

}  // namespace brolly::twenty48
