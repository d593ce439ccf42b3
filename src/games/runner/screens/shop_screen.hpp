#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "games/api/game_host.hpp"
#include "games/runner/renderer/shop_item_renderer.hpp"
#include "games/runner/rules/shop.hpp"

namespace brolly::runner {

/// `host` outlives the button and the screen that it opens.
[[nodiscard]] ui::Button make_shop_button(games::GameHost& host);

/// Sells and equips cosmetics, and sells upgrades. It has one tab for each CosmeticSlot, and one for the power-ups.
class ShopScreen final : public ui::Screen {
 public:
  explicit ShopScreen(games::GameHost& host);

  void draw(ui::DrawContext& context) override;
  void handle_gesture(const Gesture& gesture) override;

 private:
  [[nodiscard]] std::vector<ShopItem> list_items() const;
  [[nodiscard]] std::optional<ShopOffer> find_offer(const ShopItem& item) const;
  [[nodiscard]] LocalisedText describe_item(const ShopItem& item) const;
  void activate_item(const ShopItem& item);
  /// Returns whether the card is hovered or focused.
  bool draw_card(ui::DrawContext& context, Rect rect, const ShopItem& item, bool has_initial_focus);
  void draw_preview(ui::DrawContext& context, Rect rect, const ShopItem& item) const;

  games::GameHost& host_;
  Loadout loadout_ = get_default_loadout();
  int tab_index_ = 0;
  /// The handles of the loads of the equipped ids, which are not in memory until a run has been opened.
  std::vector<std::shared_ptr<void>> loads_;
};

}  // namespace brolly::runner
