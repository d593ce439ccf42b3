#pragma once

#include <vector>

#include "games/runner/rules/segment_builder.hpp"

namespace brolly::runner {

/// Returns a plain roof that ends at `start_x`, followed by one segment.
[[nodiscard]] inline Course make_segment_course(const std::vector<SegmentElement>& elements, Length start_x = 0) {
  Course course{{{start_x - metres(20), start_x, 0}}, {}, {}};
  course.zones = {Zone{}};
  build_segment(course, elements, {});
  return course;
}

}  // namespace brolly::runner
