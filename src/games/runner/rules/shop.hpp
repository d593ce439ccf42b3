#pragma once

#include <optional>
#include <variant>

#include "core/progress_store.hpp"
#include "core/wallet.hpp"
#include "games/runner/rules/cosmetics.hpp"
#include "games/runner/rules/power_ups.hpp"

namespace brolly::runner {

/// The pence of every counted run.
[[nodiscard]] Currency get_shop_currency();

/// Something that the player does not own yet: a cosmetic, or the next upgrade level of a power-up.
struct ShopOffer {
  std::variant<const Cosmetic*, PowerUp> item;
  int price = 0;
};

[[nodiscard]] std::optional<ShopOffer> find_cosmetic_offer(const Cosmetic& cosmetic, const ProgressStore& progress);
[[nodiscard]] std::optional<ShopOffer> find_upgrade_offer(PowerUp power_up, const ProgressStore& progress);
/// Returns the cheapest offer, or nothing if the player owns everything.
[[nodiscard]] std::optional<ShopOffer> find_next_offer(const ProgressStore& progress);

/// Equips a cosmetic that it buys. Returns false, and changes nothing, if the balance is too low.
bool buy_offer(const ShopOffer& offer, ProgressStore& progress);

}  // namespace brolly::runner
