#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/localised_text.hpp"
#include "core/progress_store.hpp"
#include "games/runner/rules/run_stats.hpp"

namespace brolly::runner {

inline constexpr std::size_t kMaxActiveMissionCount = 3;
inline constexpr std::size_t kMaxMissionFileBytes = 16'384;

struct Mission {
  StatKind stat = StatKind::metres;
  /// If false, `stat` is summed over the runs in which the mission is active.
  bool is_single_run = true;
  std::int64_t goal = 0;

  /// The key is made from the fields, so that reordering the mission file loses no progress.
  [[nodiscard]] std::string get_counter_key() const;
  [[nodiscard]] bool is_complete(const ProgressStore& progress) const {
    return progress.get_counter(get_counter_key()) >= goal;
  }
  [[nodiscard]] LocalisedText get_description() const;
  bool operator==(const Mission&) const = default;
};

/// Parses one mission per line, such as `run coins 20` or `total jumps 50`. `#` starts a comment. Throws InputError,
/// which names the line number.
[[nodiscard]] std::vector<Mission> parse_missions(std::string_view text);

}  // namespace brolly::runner
