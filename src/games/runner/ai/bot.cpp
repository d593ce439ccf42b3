#include "games/runner/ai/bot.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

#include "games/runner/ai/pathfinder.hpp"
#include "games/runner/rules/collectables.hpp"
#include "games/runner/rules/rules.hpp"

namespace brolly::runner {
namespace {

// The input tolerances to try, in order. A bot without timing error skips the first three.
constexpr std::array kWindowTickCounts{60, 48, 39, 31, 23, 16, 9, 3};
constexpr std::array kDetourWindowTickCounts{31};
constexpr std::array kRubyWindowTickCounts{23, 16};
constexpr int kStride = 5;
/// The bot commits to a window that starts within this many ticks. For a later one, it searches again with more data.
constexpr int kCommitTicks = 6;
constexpr int kMaxTicksBetweenSearches = 24;
/// Less than kGenerateAheadDistance at kMaxSpeed.
constexpr int kLearntLookaheadTicks = ms_to_ticks(4600);

std::optional<InputPlan> find_widest_plan(const Player& player, CollisionSamples samples,
                                          std::span<const int> window_tick_counts) {
  for (const int window_ticks : window_tick_counts) {
    if (auto plan = Pathfinder{samples, {.window_ticks = window_ticks, .stride = kStride}}.find_plan(player, 0)) {
      return plan;
    }
  }
  return std::nullopt;
}

/// Adds hazards that only a player who collects `item` survives. Returns false if it is outside `samples`.
bool add_waypoint(std::vector<CollisionSample>& samples, const GameState& state, const auto& item) {
  std::size_t tick = 0;
  for (Length x = state.x; x < item.x && tick < samples.size(); x += get_speed(x, state.course.pace)) {
    ++tick;
  }
  if (tick == 0 || tick >= samples.size()) {
    return false;
  }
  CollisionSample& sample = samples[tick];
  const Length centred_y = item.y - kPlayerHeight / 2;
  sample.ground_hazard_top = std::max(sample.ground_hazard_top, centred_y - kPickupRangeY);
  sample.ground_hazard = DeathCause::gap;
  if (sample.air_hazard == DeathCause::none) {
    sample.air_hazard_bottom = centred_y + kPickupRangeY + kPlayerHeight;
    sample.air_hazard_top = -kNoSurface;
    sample.air_hazard = DeathCause::crows;
  }
  return true;
}

/// Returns a plan that collects every one of `items` in the next `tick_count` ticks, if there is any such item.
std::optional<InputPlan> find_detour(const GameState& state, auto&& items, int tick_count,
                                     std::span<const int> window_tick_counts) {
  if (std::ranges::none_of(items, [&](const auto& item) { return item.x > state.x; })) {
    return std::nullopt;
  }
  std::vector<CollisionSample> samples = state.sample_ahead(tick_count);
  bool has_waypoint = false;
  for (const auto& item : items) {
    has_waypoint = add_waypoint(samples, state, item) || has_waypoint;
  }
  return has_waypoint ? find_widest_plan(state.player, samples, window_tick_counts) : std::nullopt;
}

/// Returns the state in which `player` ends a flight without input, or reaches the end of `samples`.
MovementState find_flight_end(Player player, CollisionSamples samples) {
  for (auto sample = samples.begin() + 1; sample != samples.end() && player.is_in_air(); ++sample) {
    player.advance_tick(*sample);
  }
  return player.movement_state;
}

/// Whether a glide would pass a safe roof and end in a gap beyond the lookahead, where nothing is known.
bool should_end_glide(const Player& player, CollisionSamples samples) {
  if (!player.is_gliding() || samples.front().floor_y == kNoSurface || samples.back().floor_y != kNoSurface) {
    return false;
  }
  const MovementState glide_end = find_flight_end(player, samples);
  Player falling_player = player;
  falling_player.tap_button(samples);
  return (glide_end == MovementState::gliding || glide_end == MovementState::airborne) &&
         find_flight_end(falling_player, samples) == MovementState::grounded &&
         find_widest_plan(falling_player, samples, kDetourWindowTickCounts);
}

std::optional<InputPlan> find_best_plan(const GameState& state, const BotProfile& profile) {
  std::optional<InputPlan> plan;
  if (profile.has_learnt_stages && state.mode == Mode::stages) {
    plan = find_detour(state, state.course.coins | std::views::filter(&Coin::is_ruby), kLearntLookaheadTicks,
                       kRubyWindowTickCounts);
  } else if (profile.seeks_pickups) {
    plan = find_detour(state, state.course.pickups, kLookaheadTicks, kDetourWindowTickCounts);
  }
  if (plan) {
    return plan;
  }
  const std::vector<CollisionSample> samples = state.sample_ahead(kLookaheadTicks);
  if (should_end_glide(state.player, samples)) {
    return InputPlan{InputWindow{.tick_count = 1, .hold_ticks = 1}};
  }
  return find_widest_plan(state.player, samples,
                          std::span{kWindowTickCounts}.subspan(profile.max_error_ms == 0 ? 3 : 0));
}

int pick_error_ticks(const GameState& state, const BotProfile& profile) {
  Random random{Seed{Random{state.seed}.next_uint64() + static_cast<std::uint64_t>(state.tick)}};
  int error_ms = random.next_bool(profile.late_presses_per_thousand, 1000) ? profile.reaction_ms : 0;
  for (int term = 0; term < 3; ++term) {
    error_ms += random.next_int_in_range(-profile.max_error_ms / 3, profile.max_error_ms / 3);
  }
  return error_ms * kTicksPerSecond / 1000;
}

void update_plan(BotPlan& plan, const GameState& state, const BotProfile& profile) {
  const std::optional<InputPlan> solution = find_best_plan(state, profile);
  if (!solution || !solution->next_press) {
    plan.due_tick = state.tick + (solution ? kMaxTicksBetweenSearches / 2 : kCommitTicks);
  } else if (const InputWindow& window = *solution->next_press; window.first_tick > kCommitTicks) {
    plan.due_tick = state.tick + std::min(window.first_tick - kCommitTicks, kMaxTicksBetweenSearches);
  } else {
    const int delay_ticks = window.first_tick + window.tick_count / 2 + pick_error_ticks(state, profile);
    plan = {.has_planned_press = true,
            .due_tick = state.tick + std::max(delay_ticks, 0),
            .hold_ticks_left = window.hold_ticks};
  }
}

}  // namespace

BotProfile get_bot_profile(Skill skill) {
  switch (skill) {
    case Skill::casual:
      return {.max_error_ms = 315, .reaction_ms = 280, .late_presses_per_thousand = 22, .seeks_pickups = true};
    case Skill::regular:
      return {.max_error_ms = 240, .reaction_ms = 220, .late_presses_per_thousand = 12, .seeks_pickups = true};
    case Skill::expert: break;
  }
  return {.has_learnt_stages = true};
}

std::optional<Action> choose_bot_action(BotPlan& plan, const GameState& state, const BotProfile& profile) {
  if (state.player.is_button_down()) {
    // The hold time of a buffered jump starts at the landing.
    if (state.player.has_buffered_jump || --plan.hold_ticks_left > 0) {
      return std::nullopt;
    }
    plan.hold_ticks_left = 0;
    return ReleaseButton{};
  }
  if (!plan.has_planned_press && state.tick >= plan.due_tick && !state.is_carried()) {
    update_plan(plan, state, profile);
  }
  if (plan.has_planned_press && state.tick >= plan.due_tick) {
    plan.has_planned_press = false;
    plan.due_tick = state.tick + ms_to_ticks(profile.reaction_ms);
    return PressButton{};
  }
  return std::nullopt;
}

std::int64_t get_next_decision_tick(const BotPlan& plan, const GameState& state) {
  return state.player.is_button_down() ? state.tick + 1 : std::max(state.tick + 1, plan.due_tick);
}

GameState simulate_with_bot(GameState initial_state, std::int64_t end_tick, const BotProfile& profile,
                            const std::function<void(const GameState&, const Event&)>& on_event) {
  InstanceState state{std::move(initial_state)};
  BotPlan plan;
  Events events;
  while (!state.game.is_over() && state.game.tick < end_tick) {
    if (const std::optional<Action> action = choose_bot_action(plan, state.game, profile)) {
      events = apply_rules(state, *action);
    }
    advance_tick(state.game, events);
    for (const Event& event : on_event ? std::span{events} : std::span<Event>{}) {
      on_event(state.game, event);
    }
    events.clear();
  }
  return std::move(state.game);
}

}  // namespace brolly::runner
