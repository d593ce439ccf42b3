#include "games/match3/rules/booster_stock.hpp"

#include <algorithm>
#include <cstdint>

#include "core/wallet.hpp"

namespace brolly::match3 {
namespace {

constexpr std::int64_t kMaxReportedCount = 999;

Currency get_booster_currency(Booster booster) {
  constexpr std::array kKeys{"boosters/net", "boosters/free_swap", "boosters/shuffle", "boosters/extra_moves"};
  return {kKeys.at(std::to_underlying(booster))};
}

/// The initial boosters are only stored before the first change to the stock.
Currency initialise_booster_currency(ProgressStore& progress, Booster booster) {
  Currency currency = get_booster_currency(booster);
  progress.update_counter_max(currency.earned_key, kInitialBoosterCount);
  return currency;
}

}  // namespace

BoosterStock get_booster_stock(const ProgressStore& progress) {
  BoosterStock stock;
  std::ranges::transform(kBoosters, stock.counts.begin(), [&](Booster booster) {
    const Currency currency = get_booster_currency(booster);
    return progress.get_counter(currency.earned_key) == 0
               ? kInitialBoosterCount
               : static_cast<int>(std::min(get_balance(progress, currency), kMaxReportedCount));
  });
  return stock;
}

void grant_booster(ProgressStore& progress, Booster booster, int count) {
  earn_currency(progress, initialise_booster_currency(progress, booster), count);
}

void spend_booster(ProgressStore& progress, Booster booster) {
  spend_currency(progress, initialise_booster_currency(progress, booster), 1);
}

}  // namespace brolly::match3
