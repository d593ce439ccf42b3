#pragma once

#include <optional>

#include "core/sound.hpp"
#include "games/twenty48/rules/event.hpp"

namespace brolly::twenty48 {

/// Moves are silent if `is_fast_autoplay`.
[[nodiscard]] std::optional<Sound> get_event_sound(const Event& event, bool is_fast_autoplay);
/// For a new largest tile that is `doubling_count` doublings above the winning tile.
[[nodiscard]] Sound get_fanfare_sound(int doubling_count);

}  // namespace brolly::twenty48
