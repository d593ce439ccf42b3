#pragma once

#include "core/localised_text.hpp"
#include "games/twenty48/rules/game_clock.hpp"

namespace brolly::twenty48 {

/// Such as "3:07" or "1:03:07". The time is rounded down.
[[nodiscard]] LocalisedText format_time(PlayTime time);
/// Such as "3:07.4".
[[nodiscard]] LocalisedText format_precise_time(PlayTime time);
/// Such as "+4.2" or "−1:04.2": the difference of the two times as format_precise_time shows them.
[[nodiscard]] LocalisedText format_time_difference(PlayTime time, PlayTime reference_time);

}  // namespace brolly::twenty48
