#pragma once

#include "core/localised_text.hpp"
#include "games/twenty48/ai/game_analysis.hpp"

namespace brolly::twenty48 {

/// Returns one sentence.
[[nodiscard]] LocalisedText format_reason(const MoveReason& reason);

/// Such as "Giving up the corner".
[[nodiscard]] LocalisedText get_habit_title(Habit habit);
/// Returns one sentence on how to correct `habit`.
[[nodiscard]] LocalisedText get_habit_advice(Habit habit);

}  // namespace brolly::twenty48
