#pragma once

#include <nlohmann/json.hpp>

#include "core/json.hpp"

namespace brolly::test {

/// Returns `state` without its seed and generator state, which differ between seeds even if a game ignores them.
[[nodiscard]] inline Json remove_random_state(Json state) {
  for (const char* key : {"seed", "random", "generator"}) {
    state.erase(key);
  }
  return state;
}

}  // namespace brolly::test
