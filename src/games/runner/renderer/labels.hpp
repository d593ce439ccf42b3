#pragma once

#include <cstdint>

#include "core/localised_text.hpp"
#include "games/runner/rules/mission_tracker.hpp"

namespace brolly::runner {

[[nodiscard]] inline LocalisedText format_metres(std::int64_t metre_count) { return tr("{} m", metre_count); }

/// Such as "Glide over 5 gaps · 3 of 5".
[[nodiscard]] inline LocalisedText format_mission_progress(const MissionProgress& progress) {
  const LocalisedText description = progress.mission.get_description();
  return progress.is_complete() ? tr("Done: {}", description)
                                : tr("{} · {} of {}", description, progress.value, progress.mission.goal);
}

}  // namespace brolly::runner
