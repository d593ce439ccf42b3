#pragma once

#include "core/localised_text.hpp"
#include "games/runner/rules/state.hpp"
#include "ui/draw_context.hpp"

namespace brolly::runner {

/// Draws the title card that asks for a press. Endless mode omits `subtitle`.
void draw_start_prompt(ui::DrawContext& context, const GameState& state, const LocalisedText& subtitle);

}  // namespace brolly::runner
