#pragma once

// The coach's output for `sim` and `brolly review`. See docs/command-line.md.

#include "core/json.hpp"
#include "games/twenty48/ai/game_analysis.hpp"

namespace brolly::twenty48 {

/// `best_move` is the first move of compute_best_line.
[[nodiscard]] Json make_hint_json(const EvaluatedMove& best_move);
[[nodiscard]] Json make_review_json(const GameAnalysis& analysis, bool is_lost);

}  // namespace brolly::twenty48
