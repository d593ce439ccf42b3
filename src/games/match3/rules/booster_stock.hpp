#pragma once

#include <array>
#include <utility>

#include "core/progress_store.hpp"
#include "games/match3/rules/action.hpp"

namespace brolly::match3 {

/// The number of each booster that a new player has.
inline constexpr int kInitialBoosterCount = 2;

struct BoosterStock {
  /// In the order of kBoosters.
  std::array<int, kBoosters.size()> counts{};

  [[nodiscard]] int operator[](Booster booster) const { return counts.at(std::to_underlying(booster)); }
  bool operator==(const BoosterStock&) const = default;
};

[[nodiscard]] BoosterStock get_booster_stock(const ProgressStore& progress);
void grant_booster(ProgressStore& progress, Booster booster, int count = 1);
/// Does nothing if `booster` is out of stock.
void spend_booster(ProgressStore& progress, Booster booster);

}  // namespace brolly::match3
