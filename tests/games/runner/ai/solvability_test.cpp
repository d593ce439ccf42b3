#include "games/runner/ai/solvability.hpp"

#include <gtest/gtest.h>

#include <array>
#include <vector>

#include "games/runner/rules/rules.hpp"
#include "games/runner/segment_course.hpp"

namespace brolly::runner {
namespace {

constexpr int kTicksPerMinute = ms_to_ticks(60'000);

bool is_solvable(const Course& course, InputTolerance tolerance = kGuaranteedTolerance) {
  const Length start_x = course.roofs.front().right;
  const Length speed = get_speed(start_x, course.pace);
  const auto tick_count = static_cast<int>((course.get_end_x() - start_x) / speed * 95 / 100);
  return !find_unsolvable_tick({course.sample_ahead(start_x - 20 * speed, tick_count + 20), {20}}, tolerance);
}

TEST(SolvabilityTest, SampledCoursesHaveTheGuaranteedTolerance) {
  for (std::uint64_t seed = 1; seed <= 24; ++seed) {
    const Mode mode = seed > 6 ? Mode::endless : std::array{Mode::daily, Mode::zen}.at(seed % 2);
    const GameState state =
        make_initial_state(mode, Seed{seed}, {kDistricts.at(seed % kDistrictCount), seed % 12 == 0});
    EXPECT_EQ(find_unsolvable_tick(sample_course(state, 8 * kTicksPerMinute), kGuaranteedTolerance), std::nullopt)
        << seed;
  }
}

TEST(SolvabilityTest, CourseIsSolvableAfterEveryRespawn) {
  int respawn_count = 0;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    InstanceState instance_state{make_initial_state(Mode::daily, Seed{seed})};
    GameState& state = instance_state.game;
    Random random{Seed{seed}};
    Events events;
    while (!state.is_over()) {
      state.lives_left = 1;
      const bool was_respawning = state.is_respawning;
      if (!was_respawning && random.next_bool(1, 40)) {
        events = apply_rules(instance_state, state.player.is_button_down() ? Action{ReleaseButton{}} : PressButton{});
      }
      advance_tick(state, events);
      if (was_respawning && !state.is_respawning) {
        ++respawn_count;
        events = apply_rules(instance_state, ReleaseButton{});
        InputTolerance tolerance = kGuaranteedTolerance;
        tolerance.early_end_tick -= static_cast<int>(state.tick);
        // The generated course ends at a segment boundary.
        int tick_count = 0;
        for (Length x = state.x; x < state.course.get_end_x() - metres(1); x += get_speed(x, state.course.pace)) {
          ++tick_count;
        }
        const std::vector<CollisionSample> samples = state.sample_ahead(tick_count);
        EXPECT_TRUE(Pathfinder(samples, tolerance).find_plan(state.player, 0)) << seed << " at tick " << state.tick;
      }
    }
  }
  EXPECT_GT(respawn_count, 500);
}

TEST(SolvabilityTest, RejectsHighRouteThatTrapsPlayerAlthoughLowRouteIsSafe) {
  using elements::make_cable, elements::make_crate, elements::make_gap, elements::make_roof, elements::make_walkway;
  const auto is_route_solvable = [](SegmentElement route, int crate_height) {
    return is_solvable(make_segment_course({make_gap(300), make_roof(1500), route, make_roof(1), make_roof(500),
                                            make_crate(crate_height), make_roof(3000)}));
  };
  for (const SegmentElement& route : {make_walkway(100, 700), make_cable(600, 700, 700)}) {
    EXPECT_TRUE(is_route_solvable(route, 1500));
    EXPECT_FALSE(is_route_solvable(route, 720));
  }
}

TEST(SolvabilityTest, RejectsImpossibleAndLowToleranceSegments) {
  const SegmentElement roof{ElementKind::roof, 1500};
  EXPECT_TRUE(is_solvable(make_segment_course({{ElementKind::gap, 500}, roof})));
  EXPECT_FALSE(is_solvable(make_segment_course({{ElementKind::gap, 3500}, roof})));
  EXPECT_FALSE(is_solvable(make_segment_course({{ElementKind::gap, 300}, roof, {ElementKind::gap, 0, 340}, roof})));
  const Course tight_course = make_segment_course({{ElementKind::gap, 300}, roof, {ElementKind::gap, 0, 290}, roof});
  EXPECT_TRUE(is_solvable(tight_course, {.window_ticks = 3}));
  EXPECT_FALSE(is_solvable(tight_course));
}

}  // namespace

}  // namespace brolly::runner
