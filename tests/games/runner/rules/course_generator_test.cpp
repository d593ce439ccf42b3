#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <ranges>
#include <set>
#include <vector>

#include "games/runner/rules/rules.hpp"
#include "games/runner/segment_course.hpp"

namespace brolly::runner {
namespace {

/// Returns everything from x = 0 to at least `length`.
Course generate_full_course(Seed seed, Length length, const RunOptions& options = {}) {
  GameState state = make_initial_state(Mode::endless, seed, options);
  state.generator.has_coin_paths = false;
  while (state.course.get_end_x() < length) {
    state.generator.generate_segment(state.course);
  }
  return state.course;
}

/// Returns the district of each use of a district's own mechanic in [left, right).
std::set<District> list_mechanics(const Course& course, Length left, Length right) {
  std::set<District> districts;
  const auto add_if = [&](const auto& objects, District district, const auto& is_match) {
    if (std::ranges::any_of(objects, [&](const auto& object) {
          return object.left >= left && object.left < right && std::invoke(is_match, object);
        })) {
      districts.insert(district);
    }
  };
  const auto has_kind = [](auto kind) { return [kind](const auto& object) { return object.kind == kind; }; };
  add_if(course.roofs, District::old_town, &Roof::is_pitched);
  add_if(course.platforms, District::market, has_kind(PlatformKind::awning));
  add_if(course.hang_paths, District::docks, has_kind(HangKind::cable));
  add_if(course.roofs, District::railway, &Roof::is_carriage);
  add_if(course.obstacles, District::factories, has_kind(ObstacleKind::vent));
  add_if(course.platforms, District::fair, has_kind(PlatformKind::balloon));
  add_if(course.hang_paths, District::fair, has_kind(HangKind::balloon));
  return districts;
}

TEST(CourseGeneratorTest, SegmentHasCoinPathExactlyIfItHasTrajectory) {
  for (const SegmentTemplate& segment : get_segment_templates()) {
    const bool has_trajectory = std::ranges::any_of(
        segment.elements, [](const SegmentElement& element) { return element.trajectory != TrajectoryKind::none; });
    const Course course =
        make_segment_course(segment.elements, std::max(metres(28) * segment.min_difficulty, kCruiseSpeedDistance));
    EXPECT_EQ(std::ranges::any_of(course.coins, [](const Coin& coin) { return !coin.is_ruby && !coin.is_bonus; }),
              has_trajectory)
        << segment.name;
  }
}

TEST(CourseGeneratorTest, FirstRoundHasEachMechanicAloneAndLaterZonesMixTwo) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const Course course = generate_full_course(Seed{seed}, metres(12'000), {kDistricts.at(seed % kDistrictCount)});
    for (std::size_t index = 0; index + 1 < course.zones.size(); ++index) {
      const Zone& zone = course.zones[index];
      const Zone& next_zone = course.zones[index + 1];
      EXPECT_NE(zone.district, next_zone.district);
      if (index < kDistricts.size()) {
        EXPECT_EQ(zone.district, kDistricts.at((seed + index) % kDistrictCount));
      }
      const std::set<District> mechanics = list_mechanics(course, zone.start_x, next_zone.start_x);
      EXPECT_EQ(mechanics, (std::set{zone.district, zone.secondary_district})) << seed << ", zone " << index;
      EXPECT_EQ(mechanics.size(), index < kDistricts.size() ? 1U : 2U);
    }
  }
}

TEST(CourseGeneratorTest, EachZoneLasts45To60SecondsAndHasHighRoute) {
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    const Course course = generate_full_course(Seed{seed}, metres(9000), {.has_tutorial_opening = seed == 1});
    Length x = 0;
    for (const Zone& next_zone : course.zones | std::views::drop(1)) {
      EXPECT_TRUE(std::ranges::any_of(course.platforms, [&](const Platform& platform) {
        return platform.kind == PlatformKind::walkway && platform.left > x && platform.left < next_zone.start_x;
      })) << seed;
      int tick_count = 0;
      for (; x < next_zone.start_x; x += get_speed(x, course.pace)) {
        ++tick_count;
      }
      EXPECT_GE(tick_count, ms_to_ticks(45'000)) << seed;
      EXPECT_LE(tick_count, ms_to_ticks(60'000)) << seed;
    }
  }
}

TEST(CourseGeneratorTest, OnlyTutorialOpeningStartsSlowly) {
  EXPECT_EQ(make_initial_state(Mode::endless, Seed{1}).get_speed(), kCruiseSpeed);
  EXPECT_EQ(make_initial_state(Mode::endless, Seed{1}, {.has_tutorial_opening = true}).get_speed(), kStartSpeed);
}

TEST(CourseGeneratorTest, FirstRoofIsFlatFor2500Ms) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    for (const CollisionSample& sample :
         make_initial_state(Mode::endless, Seed{seed}).sample_ahead(ms_to_ticks(2500))) {
      ASSERT_EQ(sample.floor_y, 0) << seed;
    }
  }
}

TEST(CourseGeneratorTest, EveryPeriodicInputEndsMostRunsWithin40Seconds) {
  constexpr int kRunCount = 9;
  for (int period = 4; period <= 240; period += 1 + period / 3) {
    for (const int hold_ticks : {1, period / 2, period - 1}) {
      int survivor_count = 0;
      for (std::uint64_t seed = 1; seed <= kRunCount; ++seed) {
        InstanceState instance_state{make_initial_state(Mode::endless, Seed{seed})};
        GameState& state = instance_state.game;
        Events events;
        while (!state.is_over() && state.tick < ms_to_ticks(40'000)) {
          events =
              apply_rules(instance_state, state.tick % period < hold_ticks ? Action{PressButton{}} : ReleaseButton{});
          advance_tick(state, events);
        }
        survivor_count += state.is_over() ? 0 : 1;
      }
      EXPECT_LE(survivor_count, kRunCount / 2) << hold_ticks << " ticks in " << period;
    }
  }
}

}  // namespace

}  // namespace brolly::runner
