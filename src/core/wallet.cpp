#include "core/wallet.hpp"

#include <algorithm>

namespace brolly {
namespace {

std::string get_item_key(std::string_view item_id) { return "unlocked/" + std::string{item_id}; }
std::string get_spent_key(const Currency& currency) { return "spent/" + currency.earned_key; }
std::string get_price_key_prefix(const Currency& currency) { return get_purchase_total_key(currency) + '/'; }

}  // namespace

std::string get_purchase_total_key(const Currency& currency) { return "paid/" + currency.earned_key; }

std::int64_t update_purchase_total(ProgressStore& progress, const Currency& currency) {
  const std::int64_t total = progress.sum_counters(get_price_key_prefix(currency));
  progress.update_counter_max(get_purchase_total_key(currency), total);
  return total;
}

std::int64_t get_balance(const ProgressStore& progress, const Currency& currency) {
  const std::int64_t spent_amount =
      progress.get_counter(get_spent_key(currency)) + progress.sum_counters(get_price_key_prefix(currency));
  // Two processes can spend the same balance on different things.
  return std::max<std::int64_t>(0, progress.get_counter(currency.earned_key) - spent_amount);
}

void earn_currency(ProgressStore& progress, const Currency& currency, std::int64_t amount) {
  progress.increment_counter(currency.earned_key, amount);
}

bool spend_currency(ProgressStore& progress, const Currency& currency, std::int64_t amount) {
  if (get_balance(progress, currency) < amount) {
    return false;
  }
  progress.increment_counter(get_spent_key(currency), amount);
  return true;
}

bool is_item_unlocked(const ProgressStore& progress, std::string_view item_id) {
  return progress.get_counter(get_item_key(item_id)) > 0;
}

bool unlock_item(ProgressStore& progress, std::string_view item_id, const Currency& currency, std::int64_t price) {
  if (is_item_unlocked(progress, item_id) || get_balance(progress, currency) < price) {
    return false;
  }
  progress.update_counter_max(get_item_key(item_id), 1);
  progress.update_counter_max(get_price_key_prefix(currency).append(item_id), price);
  update_purchase_total(progress, currency);
  return true;
}

}  // namespace brolly
