#pragma once

#include <string_view>

#include "core/json_archive.hpp"
#include "games/runner/rules/instance_state.hpp"

namespace brolly::runner {

/// Throws InputError unless `name` is in kModeNames.
[[nodiscard]] Mode parse_mode(std::string_view name);

/// For write_json and read_json. Reading throws InputError for a state that the rules cannot continue from.
void visit_fields(JsonArchive archive, InstanceState& state);

}  // namespace brolly::runner
