#include "games/runner/ai/solvability.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "games/runner/rules/carry.hpp"

namespace brolly::runner {
namespace {

struct SearchStart {
  int tick = 0;
  Support support = Support::floor;
  int air_ticks = kJumpBufferTicks;
};

std::vector<SearchStart> list_search_starts(const SampledCourse& sampled_course) {
  std::vector<SearchStart> starts;
  starts.reserve(sampled_course.boundary_ticks.size());
  for (const int tick : sampled_course.boundary_ticks) {
    starts.push_back({tick});
  }
  const std::vector<CollisionSample>& samples = sampled_course.samples;
  int clear_tick_count = 0;
  for (int tick = 1; tick < std::ssize(samples); ++tick) {
    const CollisionSample& previous = samples[tick - 1];
    const CollisionSample& sample = samples[tick];
    if (previous.walkway_y != kNoSurface && sample.walkway_y != previous.walkway_y) {
      starts.push_back({tick - 1, Support::walkway});
    }
    if (previous.hang_y == kNoSurface && sample.hang_y != kNoSurface) {
      starts.push_back({tick, Support::hang_path});
    }
    if (is_clear_roof(sample) && sample.floor_y == previous.floor_y) {
      ++clear_tick_count;
    } else if (std::exchange(clear_tick_count, is_clear_roof(sample) ? 1 : 0) > kSafeLandingTicks) {
      starts.push_back({tick - 1 - kSafeLandingTicks + kMaxDropTicks, Support::floor, 0});
    }
  }
  return starts;
}

}  // namespace

SampledCourse sample_course(GameState state, int min_tick_count) {
  Course& course = state.course;
  state.generator.has_coin_paths = false;
  SampledCourse sampled_course;
  sampled_course.samples.reserve(min_tick_count + ms_to_ticks(15'000));
  sampled_course.samples.push_back(course.sample_collisions(state.x, state.x));
  const auto find_next_boundary_x = [&] {
    return std::ranges::find_if(course.roofs,
                                [&](const Roof& roof) { return roof.is_segment_end && roof.right >= state.x; })
        ->right;
  };
  Length boundary_x = find_next_boundary_x();
  for (int tick = 0; !state.is_finished(); ++tick) {
    const Length previous_x = std::exchange(state.x, state.x + state.get_speed());
    state.generator.generate_ahead(course, state.x);
    sampled_course.samples.push_back(course.sample_collisions(previous_x, state.x));
    if (state.x > boundary_x) {
      sampled_course.boundary_ticks.push_back(tick);
      boundary_x = find_next_boundary_x();
      if (tick >= min_tick_count) {
        break;
      }
    }
  }
  return sampled_course;
}

std::optional<int> find_unsolvable_tick(const SampledCourse& sampled_course, InputTolerance tolerance) {
  Pathfinder pathfinder{sampled_course.samples, tolerance};
  std::vector<SearchStart> starts = list_search_starts(sampled_course);
  // In reverse order, so that each search ends in memoised results.
  std::ranges::sort(starts, std::ranges::greater{}, &SearchStart::tick);
  for (const SearchStart& start : starts) {
    if (!pathfinder.find_plan_from_support(start.support, start.tick, start.air_ticks)) {
      return start.tick;
    }
  }
  return std::nullopt;
}

}  // namespace brolly::runner
