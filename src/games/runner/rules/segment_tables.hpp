#pragma once

#include <vector>

#include "games/runner/rules/segment_templates.hpp"

// The tables that get_segment_templates joins. After changing one, run check_solvability.
namespace brolly::runner::elements {

using SegmentTable = std::vector<SegmentTemplate>;

[[nodiscard]] SegmentTable make_scripted_segments();
[[nodiscard]] SegmentTable make_rest_segments();
/// Challenges that have no district's own mechanic.
[[nodiscard]] SegmentTable make_common_segments();
/// Challenges with one district's mechanic. Those with a `min_difficulty` of 0 also introduce it.
[[nodiscard]] SegmentTable make_district_segments();
/// One challenge for each pair of districts.
[[nodiscard]] SegmentTable make_mixed_segments();
[[nodiscard]] SegmentTable make_route_segments();

}  // namespace brolly::runner::elements
