#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/progress_store.hpp"

// Earning, spending and unlocking. Counters only increase, so a balance is a difference. Each unlocked item's price has
// its own counter, so an item that two processes or two merged saves have bought is paid for once.
namespace brolly {

/// Anything that a player earns and spends: coins, stars, or one kind of booster.
struct Currency {
  /// The counter of all that was ever earned. It may be one that the game's statistics already keep.
  std::string earned_key;
};

/// Returns the counter of the total price of all unlocked items, for achievements.
[[nodiscard]] std::string get_purchase_total_key(const Currency& currency);
/// Recomputes that counter from the items, and returns the total.
std::int64_t update_purchase_total(ProgressStore& progress, const Currency& currency);

[[nodiscard]] std::int64_t get_balance(const ProgressStore& progress, const Currency& currency);
void earn_currency(ProgressStore& progress, const Currency& currency, std::int64_t amount);
/// Pays for something that is used up. Returns false, and changes nothing, if the balance is less than `amount`.
bool spend_currency(ProgressStore& progress, const Currency& currency, std::int64_t amount);

[[nodiscard]] bool is_item_unlocked(const ProgressStore& progress, std::string_view item_id);
/// Unlocks `item_id` permanently. Returns false, and changes nothing, if it is already unlocked or the balance is less
/// than `price`.
bool unlock_item(ProgressStore& progress, std::string_view item_id, const Currency& currency, std::int64_t price);

}  // namespace brolly
