#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/json_archive.hpp"
#include "games/twenty48/rules/instance_state.hpp"
#include "games/twenty48/rules/move.hpp"

namespace brolly::twenty48 {

// Reading throws InputError for an invalid state.
void visit_fields(JsonArchive archive, GameState& state);
void visit_fields(JsonArchive archive, InstanceState& state);

/// Returns the StepLog text of `entry`: "DIRECTION SCORE RANDOM CELLS", with one character per cell.
[[nodiscard]] std::string format_undo_entry(const UndoEntry& entry);

/// Parses step `index` of a game with the mode, goal and board size of `current`. Returns std::nullopt if `text` is
/// malformed or its move is illegal.
[[nodiscard]] std::optional<UndoEntry> parse_undo_entry(std::string_view text, std::int64_t index,
                                                        const GameState& current);

}  // namespace brolly::twenty48
