#include "games/match3/renderer/icon_grid.hpp"

#include <algorithm>
#include <utility>

#include "core/grid.hpp"
#include "ui/widgets.hpp"

namespace brolly::match3 {
namespace {

constexpr float kIconGridGap = 6;
constexpr float kMaxIconPitch = 76;

}  // namespace

IconGrid::IconGrid(Rect area, int item_count) {
  // Each row count has the fewest columns that it needs, so that the last row is as full as possible.
  for (int row_count = item_count; row_count > 0; --row_count) {
    const int column_count = (item_count + row_count - 1) / row_count;
    const float pitch = std::min({(area.width + kIconGridGap) / static_cast<float>(column_count),
                                  (area.height + kIconGridGap) / static_cast<float>(row_count), kMaxIconPitch});
    if (pitch >= pitch_) {
      pitch_ = pitch;
      column_count_ = column_count;
    }
  }
  origin_ = {area.get_centre().x - (pitch_ * static_cast<float>(column_count_) - kIconGridGap) / 2, area.y};
}

Rect IconGrid::draw_item(ui::DrawContext& context, int index, ui::Widget widget, bool is_selected) const {
  const Point position = origin_ + to_point({index / column_count_, index % column_count_}) * pitch_;
  widget.bounds = {position.x, position.y, pitch_ - kIconGridGap, pitch_ - kIconGridGap};
  const Colour base_colour = mix(context.theme.surface, context.theme.inset_surface, 0.6F);
  const ui::ButtonSurface surface =
      ui::draw_card_button(context, std::move(widget), is_selected ? ui::kGold : base_colour, 10);
  if (is_selected) {
    context.canvas.stroke_rounded_rect(surface.inset(-1), 11, 2.5F, context.theme.text);
  }
  return surface.scale_by(0.8F);
}

}  // namespace brolly::match3
