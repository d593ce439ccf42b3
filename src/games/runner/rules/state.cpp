#include "games/runner/rules/state.hpp"

#include <ranges>

namespace brolly::runner {
namespace {

/// The time from the end of a stage's last segment to its finish line.
constexpr int kFinishRunInTicks = ms_to_ticks(2200);

GameState make_empty_state(Mode mode, Seed seed, const RunOptions& options) {
  GameState state{.mode = mode, .seed = seed, .options = options};
  state.course.zones = {{options.start_district, options.start_district}};
  return state;
}

Length find_finish_x(CourseGenerator generator, Course course) {
  generator.has_coin_paths = false;
  while (!generator.queued_segments.empty()) {
    generator.generate_segment(course);
  }
  return course.get_end_x() + get_speed(course.get_end_x(), course.pace) * kFinishRunInTicks;
}

}  // namespace

std::vector<DistrictDistance> GameState::list_district_distances() const {
  std::vector<DistrictDistance> distances;
  for (const Zone& zone :
       course.zones | std::views::take_while([this](const Zone& zone) { return zone.start_x <= x; })) {
    if (!distances.empty()) {
      distances.back().end_metres = zone.start_x / metres(1);
    }
    distances.push_back({zone.district, zone.start_x / metres(1), stats[StatKind::metres]});
  }
  return distances;
}

int GameState::count_stars() const {
  return mode == Mode::stages && is_finished() ? 1 + int{has_all_rubies()} + int{has_style_goal()} : 0;
}

Score GameState::get_score() const {
  switch (mode) {
    case Mode::endless: return stats[StatKind::metres];
    case Mode::daily: return stats[StatKind::metres] + stats[StatKind::pence];
    case Mode::stages: return stats[StatKind::style];
    case Mode::zen: break;
  }
  return 0;
}

std::vector<PowerUp> list_power_ups(Mode mode) {
  std::vector<PowerUp> power_ups{std::from_range, kPowerUps};
  if (mode == Mode::zen) {
    std::erase(power_ups, PowerUp::spare_hat);
  }
  return power_ups;
}

GameState make_initial_state(Mode mode, Seed seed, const RunOptions& options) {
  Random random{seed};
  const RunOptions run_options = mode == Mode::daily ? RunOptions{random.pick_element(kDistricts)} : options;
  GameState state = make_empty_state(mode, seed, run_options);
  state.course.pace = {run_options.has_tutorial_opening ? 0 : kCruiseSpeedDistance, mode == Mode::zen};
  if (mode == Mode::daily) {
    state.lives_left = kDailySpareLives;
    state.course.finish_x = kDailyFinishX;
  }
  CourseGenerator& generator = state.generator;
  generator.random = random;
  generator.power_ups = list_power_ups(mode);
  if (run_options.has_tutorial_opening) {
    generator.queued_segments = {parse_segment_name("first roof"), parse_segment_name("first gap"),
                                 parse_segment_name("first glide")};
  } else {
    generator.queued_segments = {parse_segment_name("start")};
  }
  generator.queue_zone_intro(state.course);
  generator.generate_ahead(state.course, state.x);
  return state;
}

GameState make_stage_state(const Stage& stage, Seed seed, const PowerUpValues& upgrade_levels) {
  GameState state =
      make_empty_state(Mode::stages, seed, {.start_district = stage.district, .upgrade_levels = upgrade_levels});
  state.stage_goals = stage.goals;
  state.course.pace.head_start = metres(stage.head_start_metres);
  CourseGenerator& generator = state.generator;
  generator.random = Random{hash_to_seed(stage.name)};
  generator.ticks_since_power_up = kPowerUpIntervalTicks;
  if (stage.power_up) {
    generator.power_ups = {*stage.power_up};
  }
  generator.queued_segments = {parse_segment_name("start")};
  generator.queued_segments.append_range(stage.segments);
  state.course.finish_x = find_finish_x(generator, state.course);
  generator.generate_ahead(state.course, state.x);
  return state;
}

}  // namespace brolly::runner
