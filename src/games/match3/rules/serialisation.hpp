#pragma once

#include "core/json_archive.hpp"
#include "games/match3/rules/state.hpp"

namespace brolly::match3 {

/// For write_json and read_json. Reading throws InputError for a state that no game can reach.
void visit_fields(JsonArchive archive, GameState& state);
/// For the editor. Unlike parse_level, reading accepts a level that is not playable.
void visit_fields(JsonArchive archive, Level& level);

}  // namespace brolly::match3
