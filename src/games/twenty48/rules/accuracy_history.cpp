#include "games/twenty48/rules/accuracy_history.hpp"

#include <algorithm>
#include <cstdint>
#include <format>
#include <ranges>
#include <string>
#include <utility>

namespace brolly::twenty48 {
namespace {

/// The history is a ring buffer of counters, each of which packs one entry. The sequence number is in the highest
/// bits, so a counter only grows, and merging two saves keeps the newer entry.
struct AccuracyEntry {
  static constexpr std::int64_t kMaxSequenceNumber = (std::int64_t{1} << 31) - 1;

  std::int64_t sequence_number = 0;
  /// 24 bits.
  std::int64_t game_hash = 0;
  int percent = 0;

  [[nodiscard]] static AccuracyEntry from_counter(std::int64_t bits) {
    return {bits >> 32, (bits >> 8) & 0xFFFFFF, std::min(static_cast<int>(bits & 0xFF), 100)};
  }
  [[nodiscard]] std::int64_t to_counter() const { return (sequence_number << 32) | (game_hash << 8) | percent; }
};

std::string get_accuracy_key(std::int64_t index) {
  return std::format("accuracy_history/{}", index % kAccuracyHistoryLength);
}

/// Returns the newest entry of each game, oldest first.
std::vector<AccuracyEntry> read_accuracy_entries(const ProgressStore& progress) {
  std::vector<AccuracyEntry> entries;
  for (int index = 0; index < kAccuracyHistoryLength; ++index) {
    if (const std::int64_t bits = progress.get_counter(get_accuracy_key(index)); bits > 0) {
      entries.push_back(AccuracyEntry::from_counter(bits));
    }
  }
  std::ranges::sort(entries, {}, &AccuracyEntry::sequence_number);
  std::vector<AccuracyEntry> newest_entries;
  for (const AccuracyEntry& entry : entries) {
    std::erase_if(newest_entries, [&](const AccuracyEntry& older) { return older.game_hash == entry.game_hash; });
    newest_entries.push_back(entry);
  }
  return newest_entries;
}

}  // namespace

void record_accuracy(ProgressStore& progress, Seed game_id, int accuracy_percent) {
  const std::vector<AccuracyEntry> entries = read_accuracy_entries(progress);
  const std::int64_t last_number = entries.empty() ? 0 : entries.back().sequence_number;
  const AccuracyEntry entry{std::min(last_number + 1, AccuracyEntry::kMaxSequenceNumber),
                            static_cast<std::int64_t>(Random{game_id}.next_uint64() >> 40U), accuracy_percent};
  const auto is_duplicate = [&](const AccuracyEntry& other) {
    return other.game_hash == entry.game_hash && other.percent == entry.percent;
  };
  if (std::ranges::none_of(entries, is_duplicate)) {
    progress.update_counter_max(get_accuracy_key(entry.sequence_number), entry.to_counter());
  }
}

std::vector<int> read_accuracy_history(const ProgressStore& progress) {
  return read_accuracy_entries(progress) | std::views::transform(&AccuracyEntry::percent) |
         std::ranges::to<std::vector>();
}

}  // namespace brolly::twenty48
