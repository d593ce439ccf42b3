#include "games/runner/rules/shop.hpp"

#include <array>
#include <format>
#include <string>

#include "games/runner/rules/stats.hpp"

namespace brolly::runner {
namespace {

/// The price of each upgrade level, in pence.
constexpr std::array<int, kMaxUpgradeLevel> kUpgradePrices{150, 400, 900, 1600, 2500};

}  // namespace

Currency get_shop_currency() { return {counter::get_total_key(StatKind::pence)}; }

std::optional<ShopOffer> find_cosmetic_offer(const Cosmetic& cosmetic, const ProgressStore& progress) {
  return cosmetic.is_unlocked(progress) ? std::nullopt : std::optional{ShopOffer{&cosmetic, cosmetic.price}};
}

std::optional<ShopOffer> find_upgrade_offer(PowerUp power_up, const ProgressStore& progress) {
  const int level = load_upgrade_levels(progress)[power_up];
  return level < kMaxUpgradeLevel ? std::optional{ShopOffer{power_up, kUpgradePrices.at(level)}} : std::nullopt;
}

std::optional<ShopOffer> find_next_offer(const ProgressStore& progress) {
  std::optional<ShopOffer> cheapest;
  const auto keep_if_cheaper = [&](const std::optional<ShopOffer>& offer) {
    if (offer && (!cheapest || offer->price < cheapest->price)) {
      cheapest = offer;
    }
  };
  for (const Cosmetic& cosmetic : get_cosmetics()) {
    keep_if_cheaper(find_cosmetic_offer(cosmetic, progress));
  }
  for (const PowerUp power_up : kPowerUps) {
    keep_if_cheaper(find_upgrade_offer(power_up, progress));
  }
  return cheapest;
}

bool buy_offer(const ShopOffer& offer, ProgressStore& progress) {
  if (const auto* power_up = std::get_if<PowerUp>(&offer.item)) {
    const std::string key = counter::get_upgrade_key(*power_up);
    const int level = load_upgrade_levels(progress)[*power_up] + 1;
    const bool is_paid = unlock_item(progress, std::format("{}/{}", key, level), get_shop_currency(), offer.price);
    if (is_paid) {
      progress.update_counter_max(key, level);
    }
    return is_paid;
  }
  const Cosmetic& cosmetic = *std::get<const Cosmetic*>(offer.item);
  const bool is_paid = unlock_item(progress, cosmetic.id, get_shop_currency(), offer.price);
  if (is_paid) {
    equip_cosmetic(cosmetic, progress);
  }
  return is_paid;
}

}  // namespace brolly::runner
