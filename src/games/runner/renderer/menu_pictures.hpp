#pragma once

#include <optional>

#include "core/date.hpp"
#include "games/runner/rules/state.hpp"
#include "render/canvas.hpp"

// The pictures of the mode menu and of Recent games. Each fills `rect`.
namespace brolly::runner {

/// `date` is that of the daily challenge.
void draw_mode_picture(render::Canvas& canvas, Rect rect, Mode mode, std::optional<Date> date);
void draw_district_picture(render::Canvas& canvas, Rect rect, District district);

/// Shows the player and the course nearby.
void draw_thumbnail(render::Canvas& canvas, Rect rect, const GameState& state);

}  // namespace brolly::runner
