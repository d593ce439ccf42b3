#pragma once

#include <optional>

#include "core/sound.hpp"
#include "games/api/game_view.hpp"
#include "games/runner/rules/event.hpp"
#include "games/runner/rules/state.hpp"

namespace brolly::runner {

/// `state` is the state after the tick or button action that produced `event`.
[[nodiscard]] std::optional<Sound> get_event_sound(const Event& event, const GameState& state);

/// Returns the track of the current district, which fades out just before the next district.
[[nodiscard]] games::MusicCue get_district_music(const GameState& state);

}  // namespace brolly::runner
