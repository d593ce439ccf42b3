#pragma once

#include "games/runner/rules/state.hpp"
#include "ui/draw_context.hpp"

namespace brolly::runner {

/// Announces the current district and its mechanic, during the first seconds in it.
void draw_district_banner(ui::DrawContext& context, const GameState& state);

}  // namespace brolly::runner
