#pragma once

#include "core/time.hpp"
#include "games/match3/renderer/board_layout.hpp"
#include "games/match3/rules/event.hpp"

namespace brolly::match3 {

[[nodiscard]] Duration get_blast_duration(BlastPattern pattern);

/// `progress` runs from 0 to 1 over get_blast_duration.
void draw_blast(render::Canvas& canvas, const BoardLayout& layout, const SpecialDetonated& detonation, float progress);
/// Draws a lightning bolt from a rainbow's `detonation` to `target`.
void draw_rainbow_ray(render::Canvas& canvas, const BoardLayout& layout, const SpecialDetonated& detonation,
                      Cell target, float progress);

}  // namespace brolly::match3
