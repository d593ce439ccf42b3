#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace brolly {

/// Stored counters are clamped to this when they are loaded, so that adding to one cannot overflow.
inline constexpr std::int64_t kMaxCounterValue = std::int64_t{1} << 60;

/// The counters and strings that outlive one game instance: stars, missions, ghosts and achievement progress.
/// Counters only increase, so two processes can update them without losing data. This class keeps them in memory.
class ProgressStore {
 public:
  virtual ~ProgressStore() = default;

  /// Returns 0 for an unknown `key`.
  [[nodiscard]] std::int64_t get_counter(std::string_view key) const {
    const auto found = counters_.find(key);
    return found == counters_.end() ? 0 : found->second;
  }

  /// Sums the counters whose keys start with `key_prefix`, up to kMaxCounterValue.
  [[nodiscard]] std::int64_t sum_counters(std::string_view key_prefix) const {
    std::int64_t sum = 0;
    for (auto entry = counters_.lower_bound(key_prefix);
         entry != counters_.end() && entry->first.starts_with(key_prefix); ++entry) {
      sum = std::min(sum + entry->second, kMaxCounterValue);
    }
    return sum;
  }

  virtual void increment_counter(const std::string& key, std::int64_t amount) { counters_[key] += amount; }

  /// Sets the counter to `value` if that is greater.
  virtual void update_counter_max(const std::string& key, std::int64_t value) {
    if (value > get_counter(key)) {
      counters_[key] = value;
    }
  }

  /// Returns "" for an unknown `key`. The caller validates the text. Of a game's stored strings, only those that
  /// GameDefinition::list_string_keys names are loaded.
  [[nodiscard]] std::string get_string(std::string_view key) const {
    const auto found = strings_.find(key);
    return found == strings_.end() ? std::string{} : found->second;
  }

  /// Between two processes, the last writer wins.
  virtual void set_string(const std::string& key, const std::string& text) { strings_[key] = text; }

 private:
  std::map<std::string, std::int64_t, std::less<>> counters_;
  std::map<std::string, std::string, std::less<>> strings_;
};

}  // namespace brolly
