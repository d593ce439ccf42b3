#pragma once

#include "games/match3/renderer/board_layout.hpp"
#include "games/match3/rules/event.hpp"

// Streams, burrows and the routes of cubs.
namespace brolly::match3 {

/// Draws what lies on the tiles and below the mud: water, and the colours of burrows and of the cubs' routes.
void draw_terrain_floor(render::Canvas& canvas, const BoardLayout& layout, const Board& terrain);
/// Draws what lies over the pieces: the streams' arrows, the burrows' openings and the cubs' paw prints.
void draw_terrain_markers(render::Canvas& canvas, const BoardLayout& layout, const Board& terrain);
/// Draws spray along a stream. `progress` runs from 0 to 1.
void draw_stream_spray(render::Canvas& canvas, const BoardLayout& layout, const StreamFlowed& flowed, float progress);

}  // namespace brolly::match3
