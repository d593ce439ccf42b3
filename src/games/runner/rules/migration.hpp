#pragma once

#include "core/json.hpp"
#include "games/runner/rules/instance_state.hpp"

namespace brolly::runner {

/// Reads a state saved by this release or by 1.0.0. A run from 1.0.0 keeps its position, speed, statistics and the
/// course that was already built, which becomes the old town. Throws InputError.
[[nodiscard]] InstanceState read_saved_state(const Json& json);

}  // namespace brolly::runner
