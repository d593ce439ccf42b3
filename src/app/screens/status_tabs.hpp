#pragma once

#include <optional>

#include "app/session/game_session.hpp"
#include "games/api/daily_par.hpp"
#include "ui/draw_context.hpp"

namespace brolly::app {

/// Draws tabs at the top edge, in the margin that every game's layout leaves: a friend's outcome to beat or else the
/// next medal of `par`, and the reason why the game does not count.
void draw_status_tabs(ui::Canvas& canvas, const GameSession& session, const std::optional<games::DailyPar>& par);

}  // namespace brolly::app
