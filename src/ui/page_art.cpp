#include "ui/page_art.hpp"

#include <algorithm>
#include <cmath>

#include "ui/widgets.hpp"

namespace brolly::ui {
namespace {

constexpr float kSkylineWidth = 560;

/// Repeats the SVG `name` along the bottom edge of the canvas. One copy starts at `phase` times its width left of x =
/// 0.
void draw_skyline_layer(Canvas& canvas, std::string_view name, float height, float phase, Colour colour) {
  const Rect bounds = canvas.get_bounds();
  const int tile_count = static_cast<int>(std::ceil(bounds.width / kSkylineWidth + phase));
  for (int index = 0; index < tile_count; ++index) {
    // The offset of 2 units hides the row of pixels that rounding can leave uncovered.
    canvas.draw_svg(
        name, {(static_cast<float>(index) - phase) * kSkylineWidth, bounds.height - height + 2, kSkylineWidth, height},
        {.tint = colour});
  }
}

}  // namespace

void draw_page_background(DrawContext& context) {
  const Theme& theme = context.theme;
  context.canvas.fill_rect(context.canvas.get_bounds(), theme.background);
  draw_skyline_layer(context.canvas, "skyline-far", 170, 0.15F, theme.is_dark ? rgb(0x231f36) : rgb(0xf6ebd5));
  draw_skyline_layer(context.canvas, "skyline-near", 110, 0.6F, theme.is_dark ? rgb(0x14111f) : rgb(0xf1e2c6));
}

void draw_dialog_panel(DrawContext& context, Rect rect) {
  constexpr float kRadius = 26;
  draw_panel(context, rect, kRadius);
  if (context.theme.is_dark) {
    // The shadow does not separate a dark panel from the dimmed screen below it.
    context.canvas.stroke_rounded_rect(rect, kRadius, 2, mix(context.theme.inset_surface, kWhite, 0.1F));
  }
}

void draw_icon_tile(DrawContext& context, std::string_view name, Rect rect, Colour colour) {
  const Rect tile = rect.fit_aspect(1);
  context.canvas.fill_rounded_rect(tile, std::min(14.0F, tile.width * 0.28F), colour);
  draw_icon(context, name, tile.scale_by(0.56F), kWhite);
}

void draw_empty_state(DrawContext& context, Rect area, const LocalisedText& message) {
  constexpr float kPadding = 28;
  constexpr float kPictureHeight = 190;
  const TextStyle style{.size = 19, .colour = context.theme.text, .align = TextAlign::centre};
  const float width = std::min(area.width, 540.0F);
  const float text_height = context.canvas.measure_paragraph_height(message, width - 2 * kPadding, style);
  const Rect panel = area.clamp_size(width, kPictureHeight + kGap + text_height + 2 * kPadding);
  draw_panel(context, panel, 26);
  Rect content = panel.inset(kPadding);
  context.canvas.draw_paragraph(message, content.cut_bottom(text_height, kGap), style);
  context.canvas.draw_svg("empty-box", content);
}

}  // namespace brolly::ui
