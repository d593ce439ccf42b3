#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/fixed_timestep.hpp"
#include "core/game_status.hpp"
#include "core/random.hpp"
#include "core/time.hpp"
#include "games/runner/rules/course.hpp"
#include "games/runner/rules/course_generator.hpp"
#include "games/runner/rules/district.hpp"
#include "games/runner/rules/player.hpp"
#include "games/runner/rules/power_ups.hpp"
#include "games/runner/rules/run_stats.hpp"
#include "games/runner/rules/stage.hpp"
#include "games/runner/rules/style.hpp"
#include "games/runner/rules/units.hpp"

namespace brolly::runner {

inline constexpr int kCoinsPerMultiplierLevel = 10;
inline constexpr int kMaxCoinMultiplier = 5;
inline constexpr int kMaxCoinStreak = 1'000'000;
inline constexpr int kDailySpareLives = 2;

using Timestep = FixedTimestep<kTicksPerSecond>;

/// With the mode and the seed, these determine a run's course and rules.
struct RunOptions {
  District start_district = District::old_town;
  /// The run starts at kStartSpeed, with segments that introduce the jump, the held jump and the umbrella.
  bool has_tutorial_opening = false;
  /// From 0 to kMaxUpgradeLevel.
  PowerUpValues upgrade_levels;
  bool operator==(const RunOptions&) const = default;
};

/// One district of a run's route.
struct DistrictDistance {
  District district = District::old_town;
  std::int64_t start_metres = 0;
  std::int64_t end_metres = 0;
  bool operator==(const DistrictDistance&) const = default;
};

/// The complete state of one run.
struct GameState {
  Mode mode = Mode::endless;
  Seed seed{};
  RunOptions options;
  /// Only in Mode::stages.
  StageGoals stage_goals;
  std::int64_t tick = 0;
  Timestep timestep;
  Length x = 0;
  Player player;
  Course course;
  CourseGenerator generator;
  /// The number of coins collected since the last missed one.
  int coin_streak = 0;
  /// The number of crashes that respawn the player instead of ending the run. Zen mode always respawns.
  int lives_left = 0;
  /// After a forgiven crash, the player floats to the next safe roof without collisions or control.
  bool is_respawning = false;
  /// The flock does the same, and does not look for a roof until its time has run out.
  bool is_carried_by_flock = false;
  /// 0 for a power-up that is not active.
  PowerUpValues power_up_ticks_left;
  StyleState style;
  /// Whether the current flight has included gliding above a gap.
  bool has_glided_over_gap = false;
  Length glide_distance = 0;
  RunStats stats;

  [[nodiscard]] bool is_finished() const { return course.finish_x && x >= *course.finish_x && !player.is_dead(); }
  [[nodiscard]] bool is_carried() const { return is_respawning || is_carried_by_flock; }
  [[nodiscard]] bool has_power_up(PowerUp power_up) const { return power_up_ticks_left[power_up] > 0; }
  [[nodiscard]] Length get_speed() const { return runner::get_speed(x, course.pace); }
  [[nodiscard]] District get_district() const { return course.get_zone(x).district; }
  /// Returns the districts entered so far, in order: at most the last kMaxZoneCount.
  [[nodiscard]] std::vector<DistrictDistance> list_district_distances() const;
  [[nodiscard]] bool has_all_rubies() const { return stats[StatKind::rubies] >= stage_goals.ruby_count; }
  [[nodiscard]] bool has_style_goal() const { return stats[StatKind::style] >= stage_goals.style_score; }
  /// A finished stage has one star, one for has_all_rubies and one for has_style_goal. Any other run has none.
  [[nodiscard]] int count_stars() const;
  [[nodiscard]] bool is_over() const { return player.is_dead() || is_finished(); }
  [[nodiscard]] int get_coin_multiplier() const {
    return std::min(1 + coin_streak / kCoinsPerMultiplierLevel, kMaxCoinMultiplier);
  }
  /// The distance in metres, or 0 in zen mode. Daily mode adds the pence, to rank the runs that reach the finish. A
  /// stage scores its style.
  [[nodiscard]] Score get_score() const;
  /// Returns the shortest AdvanceTime::elapsed that runs `tick_count` ticks.
  [[nodiscard]] Duration get_time_for_ticks(std::int64_t tick_count) const {
    return Duration{(tick_count * Timestep::kUnitsPerStep - timestep.accumulator + kTicksPerSecond - 1) /
                    kTicksPerSecond};
  }
  [[nodiscard]] std::vector<CollisionSample> sample_ahead(int tick_count) const {
    return course.sample_ahead(x, tick_count);
  }

  bool operator==(const GameState&) const = default;
};

/// Returns the kinds of pickup that a generated course has.
[[nodiscard]] std::vector<PowerUp> list_power_ups(Mode mode);

/// `mode` is not Mode::stages. The daily ignores `options`, and takes its first district from `seed`.
[[nodiscard]] GameState make_initial_state(Mode mode, Seed seed, const RunOptions& options = {});
/// `seed` affects only the bot's errors, and not the course.
[[nodiscard]] GameState make_stage_state(const Stage& stage, Seed seed, const PowerUpValues& upgrade_levels = {});

}  // namespace brolly::runner
