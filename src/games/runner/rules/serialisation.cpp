#include "games/runner/rules/serialisation.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <ranges>
#include <set>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/parsing.hpp"
#include "games/runner/rules/segment_templates.hpp"

namespace brolly::runner {
namespace {

constexpr auto kMovementStateNames =
    std::to_array<std::string_view>({"riding", "airborne", "gliding", "hanging", "dead"});
constexpr auto kButtonStateNames = std::to_array<std::string_view>({"released", "idle", "jump", "umbrella"});
constexpr auto kDeathCauseNames =
    std::to_array<std::string_view>({"", "gap", "wall", "chimney", "vane", "washing", "skylight", "crows", "airship",
                                     "crate", "signal", "steam", "slope", "awning", "cable", "carriage", "balloon"});
constexpr auto kObstacleKindNames = std::to_array<std::string_view>(
    {"chimney", "vane", "washing", "skylight", "crows", "airship", "updraught", "pigeons", "crate", "signal", "vent"});
constexpr auto kPlatformKindNames = std::to_array<std::string_view>({"walkway", "awning", "balloon"});
constexpr auto kHangKindNames = std::to_array<std::string_view>({"cable", "balloon"});

/// About two years at kMaxSpeed, and far from overflow.
constexpr Length kMaxX = 1'000'000'000'000'000;
constexpr std::int64_t kMaxTickCount = 100'000'000'000;
constexpr Length kMaxHeight = metres(200);
constexpr Length kMaxDistanceFromPlayer = metres(500);
constexpr std::size_t kMaxListSize = 1000;

/// Omits member `key` if `value` equals `default_value`, which keeps long lists small.
template <typename Value>
void visit_defaulted(JsonArchive archive, std::string_view key, Value& value, std::type_identity_t<Value> default_value,
                     const auto& visit_value) {
  std::optional<Value> stored_value = value == default_value ? std::nullopt : std::optional{value};
  archive.visit_optional(key, stored_value, visit_value);
  value = stored_value.value_or(default_value);
}

auto make_int_visitor(std::int64_t min, std::int64_t max) {
  return [=](JsonArchive field, auto& value) { field.visit_int(value, min, max); };
}

auto make_enum_visitor(std::span<const std::string_view> names) {
  return [=](JsonArchive field, auto& value) { field.visit_enum(value, names); };
}

void visit_player(JsonArchive archive, Player& player) {
  archive["y"].visit_int(player.y, -2 * kMaxHeight, 2 * kMaxHeight);
  archive["climb"].visit_int(player.vertical_velocity, -kMaxFallSpeed, kMaxRiseSpeed);
  archive["base"].visit_int(player.last_ground_y, -kMaxHeight, kMaxHeight);
  archive["grip"].visit_enum(player.button_state, kButtonStateNames);
  archive["jump_queued"].visit_bool(player.has_buffered_jump);
  archive["grip_ticks"].visit_int(player.button_held_ticks, 0, kLongPressTicks);
  archive["hop_left"].visit_int(player.min_jump_ticks_left, 0, kMaxRiseTicks);
  archive["grace_left"].visit_int(player.coyote_time_ticks_left, 0, kCoyoteTimeTicks + 1);
  archive["gauge"].visit_int(player.glide_ticks_left, 0, kMaxGlideTicks);
  archive["on_ramp"].visit_bool(player.is_on_ramp);
  archive["boost_ticks_left"].visit_int(player.boost_ticks_left, 0, kCoyoteTimeTicks + 1);
  archive["hang_kind"].visit_enum(player.hang_kind, kHangKindNames);
  archive["hang_lock_ticks_left"].visit_int(player.hang_lock_ticks_left, 0, kReleaseLockTicks);
}

void visit_roof(JsonArchive archive, Roof& roof) {
  const auto visit_rise = make_int_visitor(-metres(10), metres(10));
  archive["top"].visit_int(roof.top, -kMaxHeight, kMaxHeight);
  archive["sink"].visit_int(roof.sink_depth, 0, metres(5));
  archive["colour"].visit_int(roof.colour_index, 0, kBuildingColourCount - 1);
  archive["ends_stretch"].visit_bool(roof.is_segment_end);
  visit_defaulted(archive, "district", roof.district, District::old_town, make_enum_visitor(kDistrictIds));
  visit_defaulted(archive, "ridge_offset", roof.ridge_offset, 0, make_int_visitor(0, roof.right - roof.left));
  visit_defaulted(archive, "ridge_rise", roof.ridge_rise, 0, visit_rise);
  visit_defaulted(archive, "end_rise", roof.end_rise, 0, visit_rise);
  visit_defaulted(archive, "speed_percent", roof.speed_percent, 0, make_int_visitor(0, 90));
  visit_defaulted(archive, "gap_cause", roof.gap_cause, DeathCause::gap, make_enum_visitor(kDeathCauseNames));
  check_invariant(roof.gap_cause != DeathCause::none, "gap_cause is empty");
}

void visit_course(JsonArchive archive, Course& course, Length player_x) {
  const Length min_x = player_x - kMaxDistanceFromPlayer;
  const Length max_x = player_x + kMaxDistanceFromPlayer;
  const auto visit_x = make_int_visitor(min_x, max_x);
  const auto visit_y = make_int_visitor(-kMaxHeight, kMaxHeight);
  const auto visit_extent = [&](JsonArchive item, auto& object) {
    visit_x(item["left"], object.left);
    item["right"].visit_int(object.right, object.left + 1, max_x);
  };
  archive["roofs"].visit_list(course.roofs, kMaxListSize, [&](JsonArchive item, Roof& roof) {
    visit_extent(item, roof);
    visit_roof(item, roof);
  });
  archive["props"].visit_list(course.obstacles, kMaxListSize, [&](JsonArchive item, Obstacle& obstacle) {
    visit_extent(item, obstacle);
    visit_y(item["top"], obstacle.top);
    item["bottom"].visit_int(obstacle.bottom, obstacle.top - metres(10), obstacle.top - 1);
    item["kind"].visit_enum(obstacle.kind, kObstacleKindNames);
    if (obstacle.kind == ObstacleKind::vent) {
      visit_x(item["cycle_start_x"], obstacle.cycle_start_x);
      item["cycle_length"].visit_int(obstacle.cycle_length, 1, kMaxDistanceFromPlayer);
    }
  });
  archive["coins"].visit_list(course.coins, kMaxListSize, [&](JsonArchive item, Coin& coin) {
    visit_x(item["x"], coin.x);
    visit_y(item["y"], coin.y);
    item["ruby"].visit_bool(coin.is_ruby);
    visit_defaulted(item, "bonus", coin.is_bonus, false,
                    [](JsonArchive field, bool& value) { field.visit_bool(value); });
  });
  archive["platforms"].visit_list(course.platforms, kMaxListSize, [&](JsonArchive item, Platform& platform) {
    visit_extent(item, platform);
    visit_y(item["top"], platform.top);
    item["kind"].visit_enum(platform.kind, kPlatformKindNames);
    item["used"].visit_bool(platform.is_used);
  });
  archive["hang_paths"].visit_list(course.hang_paths, kMaxListSize, [&](JsonArchive item, HangPath& path) {
    visit_extent(item, path);
    visit_y(item["left_y"], path.left_y);
    visit_y(item["right_y"], path.right_y);
    item["kind"].visit_enum(path.kind, kHangKindNames);
    item["used"].visit_bool(path.is_used);
  });
  archive["pickups"].visit_list(course.pickups, kMaxListSize, [&](JsonArchive item, Pickup& pickup) {
    visit_x(item["x"], pickup.x);
    visit_y(item["y"], pickup.y);
    item["power_up"].visit_enum(pickup.power_up, kPowerUpIds);
  });
  Length previous_start_x = 0;
  archive["zones"].visit_list(course.zones, kMaxZoneCount, [&](JsonArchive item, Zone& zone) {
    item["district"].visit_enum(zone.district, kDistrictIds);
    item["secondary_district"].visit_enum(zone.secondary_district, kDistrictIds);
    item["start_x"].visit_int(zone.start_x, previous_start_x, max_x);
    previous_start_x = zone.start_x;
  });
  archive["head_start"].visit_int(course.pace.head_start, 0, metres(kMaxHeadStartMetres));
  archive.visit_optional("finish_x", course.finish_x, make_int_visitor(1, kMaxX));
}

void visit_bag(JsonArchive archive, ShuffleBag& bag, std::int64_t item_count) {
  std::vector<int>& indices = bag.remaining_indices;
  archive.visit_list(indices, kMaxListSize,
                     [&](JsonArchive item, int& index) { item.visit_int(index, 0, item_count - 1); });
  if (archive.is_reading()) {
    check_invariant(std::set(indices.begin(), indices.end()).size() == indices.size(),
                    "a shuffle bag has a duplicate index");
  }
}

void visit_generator(JsonArchive archive, CourseGenerator& generator) {
  archive["random"].visit_random(generator.random);
  visit_bag(archive["colours"], generator.colour_bag, std::ssize(kColourIndices));
  visit_bag(archive["widths"], generator.width_bag, std::ssize(kRoofMilliseconds));
  visit_bag(archive["gaps"], generator.gap_bag, std::ssize(kGapMilliseconds));
  visit_bag(archive["rises"], generator.rise_bag, std::ssize(kRiseCentimetres));
  visit_bag(archive["districts"], generator.district_bag, kDistrictCount);
  archive["power_ups"].visit_list(generator.power_ups, kPowerUps.size(), make_enum_visitor(kPowerUpIds));
  visit_bag(archive["power_up_bag"], generator.power_up_bag, std::ssize(generator.power_ups));
  const auto visit_segment = [](JsonArchive item, SegmentId& segment_id) {
    item.visit_text(segment_id, [](SegmentId id) { return get_segment_template(id).name; }, parse_segment_name);
  };
  archive["queued_segments"].visit_list(generator.queued_segments, kMaxStageSegmentCount, visit_segment);
  archive["recent_segments"].visit_list(generator.recent_segments, kMaxRecentSegmentCount, visit_segment);
  archive["zone_count"].visit_int(generator.zone_count, 1, kDistrictCount + 1);
  archive["zone_ticks_left"].visit_int(generator.zone_ticks_left, 0, kMaxZoneTicks);
  archive["buildings_due"].visit_int(generator.pending_building_count, 0, kMaxConsecutiveBuildings);
  archive["ticks_since_rest"].visit_int(generator.ticks_since_rest, 0, kRestIntervalTicks);
  archive["ticks_since_power_up"].visit_int(generator.ticks_since_power_up, 0, kPowerUpIntervalTicks);
}

void visit_style(JsonArchive archive, StyleState& style) {
  archive["combo_length"].visit_int(style.combo_length, 0, kMaxComboLength);
  archive["combo_ticks_left"].visit_int(style.combo_ticks_left, 0, kComboTimeoutTicks);
  archive["bounce_chain"].visit_int(style.bounce_chain, 0, kMaxBounceChain);
  archive["glide_ticks"].visit_int(style.glide_ticks, 0, kLongGlideTicks - 1);
  archive.visit_optional("min_clearance", style.min_clearance, make_int_visitor(0, kCloseShaveDistance));
}

void visit_options_and_power_ups(JsonArchive archive, GameState& state) {
  archive["options"]["start_district"].visit_enum(state.options.start_district, kDistrictIds);
  archive["options"]["tutorial_opening"].visit_bool(state.options.has_tutorial_opening);
  for (const PowerUp power_up : kPowerUps) {
    const JsonArchive item = archive["power_ups"][get_power_up_id(power_up)];
    int& level = state.options.upgrade_levels[power_up];
    item["upgrade_level"].visit_int(level, 0, kMaxUpgradeLevel);
    item["ticks_left"].visit_int(state.power_up_ticks_left[power_up], 0, get_power_up_ticks(power_up, level));
  }
  if (state.mode == Mode::stages) {
    archive["goals"]["rubies"].visit_int(state.stage_goals.ruby_count, 0, kMaxListSize);
    archive["goals"]["style_score"].visit_int(state.stage_goals.style_score, 0, kMaxStyleGoal);
  }
}

void visit_game_state(JsonArchive archive, GameState& state) {
  archive["mode"].visit_enum(state.mode, kModeNames);
  archive["motion"].visit_enum(state.player.movement_state, kMovementStateNames);
  archive["cause"].visit_enum(state.player.death_cause, kDeathCauseNames);
  archive["seed"].visit_seed(state.seed);
  archive["tick"].visit_int(state.tick, 0, kMaxTickCount);
  archive["carry"].visit_int(state.timestep.accumulator, 0, Timestep::kUnitsPerStep - 1);
  archive["x"].visit_int(state.x, state.tick * kStartSpeed, std::min(state.tick * kMaxSpeed, kMaxX));
  archive["streak"].visit_int(state.coin_streak, 0, kMaxCoinStreak);
  archive["rescues_left"].visit_int(state.lives_left, 0, state.mode == Mode::daily ? kDailySpareLives : 0);
  archive["carried"].visit_bool(state.is_respawning);
  archive["with_flock"].visit_bool(state.is_carried_by_flock);
  archive["glided_gap"].visit_bool(state.has_glided_over_gap);
  archive["glided"].visit_int(state.glide_distance, 0, state.x);
  visit_player(archive["rider"], state.player);
  visit_course(archive["course"], state.course, state.x);
  state.course.pace.is_gentle = state.mode == Mode::zen;
  visit_options_and_power_ups(archive, state);
  visit_style(archive["style"], state.style);
  visit_generator(archive["generator"], state.generator);
  for (auto [name, count] : std::views::zip(kStatNames, state.stats.counts)) {
    archive["tally"][name].visit_int(count, 0, kMaxTickCount);
  }
}

/// Truncates to whole millimetres.
double to_reported_metres(Length length) {
  const std::int64_t millimetres = length / 1000;
  return static_cast<double>(millimetres) / 1000;
}

void write_derived_fields(JsonArchive archive, const GameState& state) {
  constexpr std::int64_t kUnitsPerMillisecond = Timestep::kUnitsPerStep * kTicksPerSecond / 1000;
  archive.write_derived("over", state.is_over());
  archive.write_derived("time_ms",
                        (state.tick * Timestep::kUnitsPerStep + state.timestep.accumulator) / kUnitsPerMillisecond);
  archive.write_derived("distance_m", to_reported_metres(state.x));
  archive.write_derived("height_m", to_reported_metres(state.player.y));
  archive.write_derived("chain", std::int64_t{state.get_coin_multiplier()});
  archive.write_derived("district", std::string{get_district_id(state.get_district())});
  archive.write_derived("style_score", state.stats[StatKind::style]);
  if (state.mode == Mode::stages) {
    archive.write_derived("won", state.is_finished());
    archive.write_derived("stars", std::int64_t{state.count_stars()});
  }
}

void check_invariants(const GameState& state, Score stored_score) {
  const std::vector<Roof>& roofs = state.course.roofs;
  const auto is_overlapping = [](const Roof& roof, const Roof& next) { return next.left < roof.right; };
  check_invariant(!roofs.empty() && roofs.front().left <= state.x && state.course.get_end_x() > state.x,
                  "x is outside the course");
  check_invariant(std::ranges::adjacent_find(roofs, is_overlapping) == roofs.end(), "roofs overlap");
  check_invariant(state.player.is_dead() == (state.player.death_cause != DeathCause::none),
                  "cause must be set exactly if motion is dead");
  check_invariant(!state.player.is_dead() || state.mode != Mode::zen, "motion is dead in zen mode");
  check_invariant(!state.is_carried() || state.player.is_gliding(),
                  "carried or with_flock is true but motion is not gliding");
  check_invariant(!state.course.zones.empty() && state.course.zones.front().start_x <= state.x, "x is in no zone");
  check_invariant(state.course.finish_x.has_value() == (state.mode == Mode::daily || state.mode == Mode::stages),
                  "finish_x must be set exactly in the modes daily and stages");
  check_invariant(state.stats[StatKind::metres] == state.x / metres(1), "tally.metres does not match x");
  check_invariant(stored_score == state.get_score(), "score does not match tally");
}

}  // namespace

Mode parse_mode(std::string_view name) { return static_cast<Mode>(parse_choice(name, kModeNames, "the mode")); }

void visit_fields(JsonArchive archive, InstanceState& state) {
  visit_game_state(archive, state.game);
  archive["bot"]["planned"].visit_bool(state.bot_plan.has_planned_press);
  archive["bot"]["due"].visit_int(state.bot_plan.due_tick, 0, state.game.tick + 2 * kLookaheadTicks);
  archive["bot"]["hold_left"].visit_int(state.bot_plan.hold_ticks_left, 0, kFullJumpTicks);
  Score score = state.game.get_score();
  archive["score"].visit_int(score, 0, std::numeric_limits<Score>::max());
  if (archive.is_reading()) {
    check_invariants(state.game, score);
  } else {
    write_derived_fields(archive, state.game);
  }
}

}  // namespace brolly::runner
