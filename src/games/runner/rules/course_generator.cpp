#include "games/runner/rules/course_generator.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <ranges>
#include <utility>
#include <vector>

#include "games/runner/rules/segment_builder.hpp"

namespace brolly::runner {
namespace {

using SegmentElements = std::vector<SegmentElement>;

/// Beyond this distance above or below y = 0, plain buildings step back toward it.
constexpr Length kMaxHeightDrift = cm(200);
/// No template is picked within this distance of the finish, because it could extend beyond it.
constexpr Length kFinishApproachDistance = metres(150);
/// The last segment starts within this distance of the finish.
constexpr Length kFinishSegmentDistance = metres(50);
/// A high route is due once in this many templates.
constexpr std::size_t kRouteInterval = 4;
/// The share of the other challenges that have a district's own mechanic.
constexpr int kMechanicPercent = 65;

int get_zone_mask(const Zone& zone) {
  return get_district_bit(zone.district) | get_district_bit(zone.secondary_district);
}

Length get_end_height(const Course& course) { return course.roofs.empty() ? 0 : course.roofs.back().top; }

int pick_rise(CourseGenerator& generator, Length height) {
  const int rise = generator.rise_bag.draw_item(kRiseCentimetres, generator.random);
  return std::abs(height) > kMaxHeightDrift && (rise > 0) == (height > 0) ? -rise : rise;
}

SegmentElements make_building_segment(CourseGenerator& generator, const Course& course) {
  const int rise = pick_rise(generator, get_end_height(course));
  const int gap = generator.gap_bag.draw_item(kGapMilliseconds, generator.random);
  const int width = generator.width_bag.draw_item(kRoofMilliseconds, generator.random);
  return {elements::make_gap(gap, rise, generator.random.next_bool(1, 2) ? TrajectoryKind::jump : TrajectoryKind::none),
          elements::make_roof(width)};
}

SegmentElements make_finish_segment() {
  using elements::make_roof;
  return {elements::make_gap(300), make_roof(500), make_roof(1200, TrajectoryKind::ground), make_roof(20'000)};
}

bool is_drifting_too_far(const SegmentTemplate& segment, Length height) {
  return std::abs(height + cm(segment.rise_centimetres)) > std::max(std::abs(height), 2 * kMaxHeightDrift);
}

/// Returns a random template that satisfies `is_match` and suits the end of `course`, if there is one.
std::optional<SegmentId> pick_template(CourseGenerator& generator, const Course& course, const auto& is_match) {
  const Zone& zone = course.zones.back();
  const int difficulty = get_difficulty(course.roofs.empty() ? 0 : course.get_end_x(), course.pace);
  std::vector<SegmentId> candidates;
  for (std::size_t index = 0; const SegmentTemplate& segment : get_segment_templates()) {
    const auto id = static_cast<SegmentId>(index++);
    if (is_match(segment) && segment.min_difficulty <= difficulty &&
        (segment.district_mask & ~get_zone_mask(zone)) == 0 &&
        (segment.first_district <= zone.district || generator.zone_count > kDistrictCount) &&
        !(segment.has_hazard && course.pace.is_gentle) && !is_drifting_too_far(segment, get_end_height(course)) &&
        !std::ranges::contains(generator.recent_segments, id)) {
      candidates.push_back(id);
    }
  }
  return candidates.empty() ? std::nullopt : std::optional{generator.random.pick_element(candidates)};
}

std::optional<SegmentId> pick_challenge(CourseGenerator& generator, const Course& course) {
  const bool is_route =
      std::ranges::none_of(generator.recent_segments | std::views::reverse | std::views::take(kRouteInterval - 1),
                           [](SegmentId id) { return get_segment_template(id).role == SegmentRole::route; }) &&
      generator.recent_segments.size() >= kRouteInterval - 1;
  const bool has_mechanic = generator.random.next_bool(kMechanicPercent, 100);
  return pick_template(generator, course, [&](const SegmentTemplate& segment) {
    return is_route ? segment.role == SegmentRole::route
                    : segment.role == SegmentRole::challenge && (segment.district_mask != 0) == has_mechanic;
  });
}

Zone pick_next_zone(CourseGenerator& generator, District previous_district) {
  const auto get_later_district = [](District district, int offset) {
    return kDistricts[(std::to_underlying(district) + offset) % kDistrictCount];
  };
  generator.zone_count = std::min(generator.zone_count, kDistrictCount) + 1;
  if (generator.zone_count <= kDistrictCount) {
    const District district = get_later_district(previous_district, 1);
    return {district, district};
  }
  District district = previous_district;
  while (district == previous_district) {
    district = generator.district_bag.draw_item(kDistricts, generator.random);
  }
  return {district, get_later_district(district, generator.random.next_int_in_range(1, kDistrictCount - 1))};
}

void build_elements(CourseGenerator& generator, Course& course, const SegmentElements& elements) {
  SegmentChoices choices{
      .district = course.zones.back().district,
      .pick_colour = [&] { return generator.colour_bag.draw_item(kColourIndices, generator.random); },
      .has_coin_paths = generator.has_coin_paths};
  if (generator.ticks_since_power_up >= kPowerUpIntervalTicks && !generator.power_ups.empty() &&
      std::ranges::contains(elements, ElementKind::power_up, &SegmentElement::kind)) {
    choices.power_up = generator.power_up_bag.draw_item(generator.power_ups, generator.random);
    generator.ticks_since_power_up = 0;
  }
  const bool is_first_segment = course.roofs.empty();
  const Length start_x = is_first_segment ? 0 : course.get_end_x();
  build_segment(course, elements, choices);
  if (is_first_segment) {
    course.roofs.front().left = -kKeepBehindDistance;
  }
  const Length length = course.get_end_x() - start_x;
  const auto tick_count = static_cast<int>(length / get_speed(start_x + length / 2, course.pace));
  generator.ticks_since_rest = std::min(generator.ticks_since_rest + tick_count, kRestIntervalTicks);
  generator.ticks_since_power_up = std::min(generator.ticks_since_power_up + tick_count, kPowerUpIntervalTicks);
  generator.zone_ticks_left = std::max(generator.zone_ticks_left - tick_count, 0);
}

/// Builds a plain building if `id` is empty. `is_adjoining` closes a plain, level entry gap before a level roof.
void build_template(CourseGenerator& generator, Course& course, std::optional<SegmentId> id,
                    bool is_adjoining = false) {
  if (!id) {
    build_elements(generator, course, make_building_segment(generator, course));
    return;
  }
  generator.recent_segments.push_back(*id);
  if (generator.recent_segments.size() > kMaxRecentSegmentCount) {
    generator.recent_segments.erase(generator.recent_segments.begin());
  }
  SegmentElements elements = get_segment_template(*id).elements;
  if (SegmentElement& entry_gap = elements.front(); is_adjoining && entry_gap.centimetres == 0 &&
                                                    entry_gap.trajectory == TrajectoryKind::none &&
                                                    elements[1].kind == ElementKind::roof) {
    elements[1].milliseconds += std::exchange(entry_gap.milliseconds, 0) / 2;
  }
  build_elements(generator, course, elements);
}

void start_next_zone(CourseGenerator& generator, Course& course) {
  course.zones.push_back(pick_next_zone(generator, course.zones.back().district));
  generator.zone_ticks_left = generator.random.next_int_in_range(kMinZoneTicks, kMaxZoneTicks);
  build_template(generator, course, parse_segment_name("landmark"));
  course.zones.back().start_x = course.roofs.back().left;
  generator.ticks_since_rest = 0;
  generator.queue_zone_intro(course);
}

}  // namespace

void CourseGenerator::queue_zone_intro(const Course& course) {
  const int zone_mask = get_zone_mask(course.zones.back());
  if (const std::optional<SegmentId> id = pick_template(*this, course, [&](const SegmentTemplate& segment) {
        return segment.role == SegmentRole::challenge && segment.district_mask == zone_mask &&
               segment.min_difficulty == 0;
      })) {
    queued_segments.push_back(*id);
  }
}

void CourseGenerator::generate_segment(Course& course) {
  const auto is_near_finish = [&](Length distance) {
    return course.finish_x && course.get_end_x() > *course.finish_x - distance;
  };
  if (!queued_segments.empty()) {
    const SegmentId id = queued_segments.front();
    queued_segments.erase(queued_segments.begin());
    build_template(*this, course, id);
  } else if (is_near_finish(kFinishSegmentDistance)) {
    build_elements(*this, course, make_finish_segment());
  } else if (is_near_finish(kFinishApproachDistance)) {
    build_template(*this, course, std::nullopt);
  } else if (zone_ticks_left == 0 && !is_near_finish(2 * kFinishApproachDistance)) {
    start_next_zone(*this, course);
  } else if (ticks_since_rest >= kRestIntervalTicks) {
    ticks_since_rest = 0;
    build_template(*this, course, pick_template(*this, course, [](const SegmentTemplate& segment) {
      return segment.role == SegmentRole::rest;
    }));
  } else if (pending_building_count > 0) {
    --pending_building_count;
    build_template(*this, course, std::nullopt);
  } else {
    pending_building_count = random.next_int_in_range(0, kMaxConsecutiveBuildings);
    const bool is_adjoining = random.next_bool(1, 3);
    build_template(*this, course, pick_challenge(*this, course), is_adjoining);
  }
}

void CourseGenerator::generate_ahead(Course& course, Length x) {
  while (course.roofs.empty() || course.get_end_x() < x + kGenerateAheadDistance) {
    generate_segment(course);
    course.remove_before(x - kKeepBehindDistance);
  }
}

}  // namespace brolly::runner
