#include "games/runner/renderer/shop_item_renderer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/runner/renderer/player_renderer.hpp"
#include "games/runner/renderer/power_up_renderer.hpp"

namespace brolly::runner {
namespace {

/// Each tab of the shop has its own colour.
Colour get_item_background(const ShopItem& item) {
  constexpr std::array kSlotColours{rgb(0x9fd0ee), rgb(0xa5dccb), rgb(0xc5b8ee)};
  static_assert(kSlotColours.size() == kCosmeticSlots.size());
  const auto* cosmetic = std::get_if<const Cosmetic*>(&item);
  return cosmetic != nullptr ? kSlotColours.at(std::to_underlying((*cosmetic)->slot)) : rgb(0xf6b9d2);
}

}  // namespace

LocalisedText get_item_name(const ShopItem& item) {
  const auto* power_up = std::get_if<PowerUp>(&item);
  return power_up != nullptr ? get_power_up_title(*power_up) : std::get<const Cosmetic*>(item)->name;
}

void draw_shop_item(ui::DrawContext& context, Rect rect, const ShopItem& item) {
  const Colour colour = mix(get_item_background(item), rgb(0x4a4080), context.theme.is_dark ? 0.4F : 0);
  const float short_side = std::min(rect.width, rect.height);
  context.canvas.fill_rounded_rect(rect, 11, colour);
  context.canvas.fill_circle(rect.get_centre(), std::min(short_side * 0.46F, 86.0F), mix(colour, kWhite, 0.4F));
  const Rect picture = rect.inset(short_side * 0.1F).clamp_size(170, 130);
  if (const auto* power_up = std::get_if<PowerUp>(&item)) {
    context.canvas.draw_svg(get_power_up_icon(*power_up), picture);
  } else if (const Cosmetic& cosmetic = *std::get<const Cosmetic*>(item); cosmetic.slot == CosmeticSlot::bicycle) {
    draw_bicycle(context.canvas, picture, cosmetic.id);
  } else {
    context.canvas.draw_svg("runner/" + cosmetic.id, picture);
  }
}

void draw_pence(ui::DrawContext& context, Rect row, std::int64_t pence, ui::TextStyle style) {
  constexpr float kCoinGap = 5;
  const float width = std::min(row.width, style.size + kCoinGap + context.canvas.measure_text_width(pence, style) + 1);
  switch (std::exchange(style.align, ui::TextAlign::left)) {
    case ui::TextAlign::centre: row = row.clamp_size(width, row.height); break;
    case ui::TextAlign::right: row = row.cut_right(width); break;
    case ui::TextAlign::left: break;
  }
  context.canvas.draw_svg("runner/coin", row.cut_left(style.size, kCoinGap));
  context.canvas.draw_text(pence, row, style);
}

}  // namespace brolly::runner
