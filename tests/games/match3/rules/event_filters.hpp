#pragma once

#include <algorithm>
#include <vector>

#include "games/match3/rules/event.hpp"

namespace brolly::match3 {

template <typename EventType>
std::vector<EventType> filter_events(const Events& events) {
  std::vector<EventType> result;
  for (const Event& event : events) {
    if (const auto* alternative = std::get_if<EventType>(&event)) {
      result.push_back(*alternative);
    }
  }
  return result;
}

/// Returns the events of type `EventType` that precede the second cascade step.
template <typename EventType>
std::vector<EventType> filter_first_step(const Events& events) {
  const auto second_step = std::ranges::find_if(events, [](const Event& event) {
    const auto* step = std::get_if<CascadeStepStarted>(&event);
    return step != nullptr && step->step_number > 1;
  });
  return filter_events<EventType>({events.begin(), second_step});
}

}  // namespace brolly::match3
