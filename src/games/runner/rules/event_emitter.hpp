#pragma once

#include "games/runner/rules/event.hpp"
#include "games/runner/rules/state.hpp"

namespace brolly::runner {

/// Appends an event at (`x`, `y`), and returns it for further fields.
inline Event& emit_event(const GameState& state, EventKind kind, Length x, Length y, Events& events) {
  return events.emplace_back(Event{.kind = kind, .x = x, .y = y, .tick = state.tick});
}

inline Event& emit_player_event(const GameState& state, EventKind kind, Events& events) {
  return emit_event(state, kind, state.x, state.player.y, events);
}

}  // namespace brolly::runner
