#pragma once

#include <cstdint>

#include "games/runner/rules/shop.hpp"
#include "ui/draw_context.hpp"

namespace brolly::runner {

using ShopItem = decltype(ShopOffer::item);

[[nodiscard]] LocalisedText get_item_name(const ShopItem& item);
/// Draws `item` on a tile that fills `rect`, on which light and dark items are both visible.
void draw_shop_item(ui::DrawContext& context, Rect rect, const ShopItem& item);
/// Draws a coin and `pence`, aligned in `row` by `style.align`.
void draw_pence(ui::DrawContext& context, Rect row, std::int64_t pence, ui::TextStyle style);

}  // namespace brolly::runner
