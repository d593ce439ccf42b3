#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "core/random.hpp"
#include "core/shuffle_bag.hpp"
#include "games/runner/rules/course.hpp"
#include "games/runner/rules/segment_templates.hpp"

namespace brolly::runner {

/// The course extends at least this far ahead of and behind the player, independently of the window size.
inline constexpr Length kGenerateAheadDistance = metres(70);
inline constexpr Length kKeepBehindDistance = metres(30);

/// With the remainder of the current segment, rest segments are about 25 s apart.
inline constexpr int kRestIntervalTicks = ms_to_ticks(23'000);
/// The minimum time between two pickups.
inline constexpr int kPowerUpIntervalTicks = ms_to_ticks(18'000);
/// With the remainder of its last segment, a zone lasts 45 to 60 s.
inline constexpr int kMinZoneTicks = ms_to_ticks(46'000);
inline constexpr int kMaxZoneTicks = ms_to_ticks(50'000);

inline constexpr int kMaxConsecutiveBuildings = 1;
/// A template is not repeated within this many.
inline constexpr std::size_t kMaxRecentSegmentCount = 12;

// The contents of the shuffle bags for plain buildings. Saves hold indices into these arrays.
inline constexpr std::array kRoofMilliseconds{750, 900, 1050, 1200, 1400, 1700};
inline constexpr std::array kGapMilliseconds{260, 300, 340, 380, 420, 480};
inline constexpr std::array kRiseCentimetres{0, 0, 0, 0, 50, 70, 100, -60, -90, -130};
inline constexpr std::array<int, kBuildingColourCount> kColourIndices{0, 1, 2, 3, 4, 5, 6};

/// Streams the course: the queued segments, then zones of challenges, routes, rests and plain buildings. The first six
/// zones follow kDistricts cyclically. Later ones are shuffled, and each mixes in a second district's mechanic.
struct CourseGenerator {
  Random random;
  ShuffleBag colour_bag;
  ShuffleBag width_bag;
  ShuffleBag gap_bag;
  ShuffleBag rise_bag;
  ShuffleBag district_bag;
  ShuffleBag power_up_bag;
  /// Built in order, before any other segment.
  std::vector<SegmentId> queued_segments;
  std::vector<SegmentId> recent_segments;
  /// The kinds that pickups may have. It must not change while `power_up_bag` has indices.
  std::vector<PowerUp> power_ups;
  /// The number of zones so far, up to one more than kDistrictCount.
  int zone_count = 1;
  int zone_ticks_left = kMinZoneTicks;
  /// The number of plain buildings before the next template.
  int pending_building_count = 0;
  int ticks_since_rest = 0;
  int ticks_since_power_up = 0;
  /// See SegmentChoices. Not saved, because only the solvability check clears it.
  bool has_coin_paths = true;

  /// Queues a gentle segment with the mechanics of the last zone of `course`.
  void queue_zone_intro(const Course& course);
  /// Appends one segment to `course`, which has at least one zone.
  void generate_segment(Course& course);
  /// Extends `course` to kGenerateAheadDistance after `x`, and removes what is kKeepBehindDistance before it.
  void generate_ahead(Course& course, Length x);

  bool operator==(const CourseGenerator&) const = default;
};

}  // namespace brolly::runner
