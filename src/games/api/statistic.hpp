#pragma once

#include <cstdint>
#include <string>

#include "core/localised_text.hpp"

namespace brolly::games {

/// One figure about all of a player's games, shown as a card in Records.
struct Statistic {
  /// The key of `value` in `brolly records`.
  std::string id;
  /// For Canvas::draw_svg.
  std::string picture_name;
  LocalisedText label;
  /// 0 if the player has no such figure yet.
  std::int64_t value = 0;
  /// If positive, the greatest possible `value`. The card then has a progress bar.
  std::int64_t max_value = 0;
  /// If not empty, it is shown instead of `value`: "2,050 m".
  LocalisedText value_text;
  /// An optional comparison or detail: "About 2 marathons".
  LocalisedText remark;
};

}  // namespace brolly::games
