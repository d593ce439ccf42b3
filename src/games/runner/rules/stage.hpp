#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/runner/rules/district.hpp"
#include "games/runner/rules/power_ups.hpp"
#include "games/runner/rules/segment_templates.hpp"

namespace brolly::runner {

inline constexpr int kStagesPerDistrict = 4;
inline constexpr int kStageCount = kStagesPerDistrict * kDistrictCount;
inline constexpr std::size_t kMaxStageFileBytes = 8192;
inline constexpr std::size_t kMaxStageSegmentCount = 100;
inline constexpr int kMaxHeadStartMetres = 3000;
inline constexpr int kMaxStyleGoal = 1'000'000;

/// What the second and third stars require.
struct StageGoals {
  int ruby_count = 0;
  int style_score = 0;
  bool operator==(const StageGoals&) const = default;
};

/// A designed course with a finish line.
struct Stage {
  /// In English. A built-in stage's name is a message id.
  std::string name;
  District district = District::old_town;
  /// See Pace::head_start.
  int head_start_metres = 0;
  StageGoals goals;
  /// The kind of all its pickups.
  std::optional<PowerUp> power_up;
  std::vector<SegmentId> segments;
};

/// Parses `key: value` lines and then, after `segments:`, template names separated by commas or newlines. `#` starts a
/// comment. Throws InputError, which names the line number.
[[nodiscard]] Stage parse_stage(std::string_view text);

/// `stage_number` is from 1 to kStageCount. Throws AssetError.
[[nodiscard]] Stage load_stage(const std::filesystem::path& assets_directory, int stage_number);

}  // namespace brolly::runner
