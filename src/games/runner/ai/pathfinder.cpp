#include "games/runner/ai/pathfinder.hpp"

#include <algorithm>

#include "games/runner/rules/carry.hpp"

namespace brolly::runner {
namespace {

/// The minimum time between the release of a jump and the umbrella tap.
constexpr int kMinTicksBetweenPresses = ms_to_ticks(60);

/// Returns the first tick of the latest `window_ticks` consecutive ticks in [first, last] that satisfy
/// `is_valid_press`. A window's earliest tick is tested first, because a failure there excludes the most windows.
template <typename Predicate>
std::optional<int> find_latest_window(int first, int last, int window_ticks, int stride,
                                      const Predicate& is_valid_press) {
  for (int first_valid_tick = last + 1; last - window_ticks + 1 >= first;) {
    const int start = last - window_ticks + 1;
    int tick = start;
    while (tick < first_valid_tick && is_valid_press(tick)) {
      tick = tick + 1 == first_valid_tick ? first_valid_tick : std::min(tick + stride, first_valid_tick - 1);
    }
    if (tick >= first_valid_tick) {
      return start;
    }
    last = tick - 1;
    first_valid_tick = start;
  }
  return std::nullopt;
}

}  // namespace

Length get_support_y(const CollisionSample& sample, Support support) {
  switch (support) {
    case Support::floor: return sample.floor_y;
    case Support::walkway: return sample.walkway_y;
    case Support::hang_path: return sample.hang_y;
  }
  return kNoSurface;
}

Pathfinder::Pathfinder(CollisionSamples samples, InputTolerance tolerance)
    : samples_(samples), tolerance_(tolerance), horizon_tick_(static_cast<int>(samples.size()) - 1) {
  for (const Support support : {Support::floor, Support::walkway, Support::hang_path}) {
    add_spans(support);
  }
  for (auto sample = samples.rbegin(); sample != samples.rend() && min_final_y_ == kNoSurface; ++sample) {
    min_final_y_ = sample->floor_y != kNoSurface ? sample->floor_y : std::max(sample->bounce_y, sample->hang_y);
  }
}

void Pathfinder::add_spans(Support support) {
  std::vector<SupportSpan>& spans = spans_[std::to_underlying(support)];
  const auto is_continued = [&](int tick) {
    const CollisionSample& sample = samples_[tick];
    if (support == Support::floor && sample.floor_y == samples_[tick - 1].floor_y && is_clear_roof(sample)) {
      return true;
    }
    Player player = make_supported_player(support, tick - 1);
    player.advance_tick(sample);
    return find_support(player, tick) == support;
  };
  for (int tick = 0; tick <= horizon_tick_; ++tick) {
    if (get_support_y(samples_[tick], support) == kNoSurface) {
      continue;
    }
    if (spans.empty() || spans.back().last_tick != tick - 1 || !is_continued(tick)) {
      spans.push_back({.support = support, .first_tick = tick});
    }
    spans.back().last_tick = tick;
  }
}

Pathfinder::SupportSpan& Pathfinder::get_span(Support support, int tick) {
  return *std::ranges::lower_bound(spans_[std::to_underlying(support)], tick, {}, &SupportSpan::last_tick);
}

Player Pathfinder::make_supported_player(Support support, int tick) const {
  Player player = Player::make_grounded(get_support_y(samples_[tick], support));
  player.is_on_ramp = support == Support::floor && samples_[tick].is_ramp;
  if (support == Support::hang_path) {
    player.movement_state = MovementState::hanging;
  }
  return player;
}

std::optional<Support> Pathfinder::find_support(const Player& player, int tick) const {
  const CollisionSample& sample = samples_[tick];
  if (player.is_hanging() && player.hang_lock_ticks_left == 0 && player.y == sample.hang_y) {
    return Support::hang_path;
  }
  if (player.movement_state == MovementState::grounded &&
      (player.y == sample.floor_y || player.y == sample.walkway_y)) {
    return player.y == sample.floor_y ? Support::floor : Support::walkway;
  }
  return std::nullopt;
}

std::optional<InputPlan> Pathfinder::find_plan_from_support(Support support, int tick, int air_ticks) {
  SupportSpan& span = get_span(support, tick);
  if (span.is_being_searched) {
    return std::nullopt;  // A jump that lands on its own span makes no progress.
  }
  if (!span.is_passable_without_input) {
    span.is_passable_without_input =
        simulate_without_input(make_supported_player(support, span.last_tick), span.last_tick).has_value();
  }
  if (*span.is_passable_without_input) {
    return InputPlan{};
  }
  // Buffered presses all become one jump on the landing tick, which must itself be in the window.
  const bool is_hanging = support == Support::hang_path;
  const int earliest_tick =
      is_hanging ? tick : tick - std::min({air_ticks, kJumpBufferTicks, get_window_ticks(span.last_tick) - 1});
  for (std::size_t index = 0; index < kJumpStrategies.size(); ++index) {
    if (index == span.tried_strategy_count) {
      // Holding the button does not change a release.
      if (!is_hanging || kJumpStrategies[index].hold_ticks == kMinJumpTicks) {
        span.is_being_searched = true;
        span.latest_windows[index] = find_jump_window(span, kJumpStrategies[index]);
        span.is_being_searched = false;
        clear_dependent_results(span);
      }
      ++span.tried_strategy_count;
    }
    if (const auto& window = span.latest_windows[index]; window && window->first_tick >= earliest_tick) {
      return InputPlan{window};
    }
  }
  return std::nullopt;
}

/// A search from above or below `span` fails if it reaches `span` while that is being searched, so such results must
/// not be kept.
void Pathfinder::clear_dependent_results(const SupportSpan& span) {
  plans_by_bounce_.erase(plans_by_bounce_.lower_bound({span.first_tick, 0}),
                         plans_by_bounce_.lower_bound({span.last_tick, 0}));
  for (std::vector<SupportSpan>& spans : spans_) {
    for (auto other = std::ranges::lower_bound(spans, span.first_tick, {}, &SupportSpan::last_tick);
         other != spans.end() && other->first_tick < span.last_tick; ++other) {
      if (&*other != &span && !other->is_being_searched) {
        *other = {other->support, other->first_tick, other->last_tick};
      }
    }
  }
}

std::optional<InputPlan> Pathfinder::find_plan(const Player& player, int tick) {
  const std::optional<Support> support = find_support(player, tick);
  return support ? find_plan_from_support(*support, tick, 0) : find_plan_from_air(player, tick);
}

std::optional<InputPlan> Pathfinder::find_plan_from_air(const Player& player, int tick) {
  if (const auto plan = simulate_without_input(player, tick)) {
    return plan;
  }
  const auto window = find_tap_window(player, tick);
  return window ? std::optional{InputPlan{window}} : std::nullopt;
}

std::optional<InputPlan> Pathfinder::find_plan_from_bounce(const Player& player, int tick) {
  const std::pair key{tick, player.vertical_velocity};
  if (const auto found = plans_by_bounce_.find(key); found != plans_by_bounce_.end()) {
    return found->second;
  }
  return plans_by_bounce_[key] = find_plan_from_air(player, tick);
}

std::optional<InputPlan> Pathfinder::simulate_without_input(Player player, int tick) {
  for (int air_ticks = 0; tick < horizon_tick_; ++air_ticks) {
    if (player.advance_tick(samples_[++tick]) == Contact::bounce) {
      return find_plan_from_bounce(player, tick);
    }
    if (player.is_in_air()) {
      continue;
    }
    if (player.is_dead()) {
      return std::nullopt;
    }
    if (const std::optional<Support> support = find_support(player, tick)) {
      return find_plan_from_support(*support, tick, air_ticks);
    }
  }
  const Length min_y = min_final_y_ == kNoSurface ? player.last_ground_y : min_final_y_;
  return !player.is_in_air() || player.y >= min_y ? std::optional{InputPlan{}} : std::nullopt;
}

/// A tap toggles the umbrella, buffers a jump or boosts a bounce. One window may extend across a bounce.
std::optional<InputWindow> Pathfinder::find_tap_window(Player player, int tick) {
  std::vector<Player> flight_states;
  flight_states.reserve(kLookaheadTicks);
  bool has_bounced = false;
  for (int flight_tick = tick;
       flight_tick < horizon_tick_ && player.is_in_air() && (!has_bounced || player.boost_ticks_left > 0);) {
    flight_states.push_back(player);
    has_bounced = player.advance_tick(samples_[++flight_tick]) == Contact::bounce || has_bounced;
  }
  const int window_ticks = get_window_ticks(tick);
  const int last = tick + static_cast<int>(flight_states.size()) - 1;
  const auto first = find_latest_window(tick, last, window_ticks, tolerance_.stride, [&](int press_tick) {
    Player tapped_player = flight_states[press_tick - tick];
    tapped_player.tap_button(samples_.subspan(press_tick));
    return simulate_without_input(tapped_player, press_tick).has_value();
  });
  return first ? std::optional{InputWindow{*first, window_ticks, 1}} : std::nullopt;
}

std::optional<InputWindow> Pathfinder::find_jump_window(const SupportSpan& span, JumpStrategy strategy) {
  std::array<Player, kCoyoteTimeTicks + 1> coyote_states;
  int last = span.last_tick;
  for (Player player = make_supported_player(span.support, last); last < horizon_tick_; ++last) {
    player.advance_tick(samples_[last + 1]);
    if (player.movement_state != MovementState::airborne || player.coyote_time_ticks_left == 0) {
      break;
    }
    coyote_states.at(last - span.last_tick) = player;
  }
  const int window_ticks = get_window_ticks(span.last_tick);
  const auto first = find_latest_window(
      span.first_tick - kJumpBufferTicks, last, window_ticks, tolerance_.stride, [&](int press_tick) {
        const int tick = std::max(press_tick, span.first_tick);
        return is_jump_survivable(tick <= span.last_tick ? make_supported_player(span.support, tick)
                                                         : coyote_states[tick - span.last_tick - 1],
                                  tick, strategy);
      });
  return first ? std::optional{InputWindow{*first, window_ticks, strategy.hold_ticks}} : std::nullopt;
}

bool Pathfinder::is_jump_survivable(Player player, int tick, JumpStrategy strategy) {
  player.press_button(samples_.subspan(tick));
  for (int held_ticks = 0; held_ticks < strategy.hold_ticks + kMinTicksBetweenPresses && tick < horizon_tick_;
       ++held_ticks) {
    if (held_ticks == strategy.hold_ticks) {
      player.release_button();
    }
    if (player.advance_tick(samples_[++tick]) == Contact::bounce || !player.is_in_air()) {
      player.release_button();
      return !player.is_dead() && find_plan(player, tick);
    }
  }
  return (strategy.uses_umbrella ? find_plan_from_air(player, tick) : simulate_without_input(player, tick)).has_value();
}

}  // namespace brolly::runner
