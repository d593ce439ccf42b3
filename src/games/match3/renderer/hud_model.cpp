#include "games/match3/renderer/hud_model.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "games/match3/rules/boosters.hpp"

namespace brolly::match3 {
namespace {

constexpr Duration kValueTweenDuration = 300ms;
constexpr Duration kWorldTransitionDuration = 900ms;
constexpr Duration kExtraTurnDuration = 1100ms;
constexpr int kUrgentMoveCount = 3;

/// get_star_count is the limit, so the meter never shows a star that the result does not.
bool is_star_earned(const HudModel& model, const GameState& state, std::size_t star_index) {
  return std::cmp_less(star_index, get_star_count(state)) && std::ranges::all_of(model.goals, &Goal::is_met) &&
         (star_index == 0 || model.target_score >= state.level.star_scores.at(star_index - 1));
}

}  // namespace

float compute_fraction(double value, double total) {
  return static_cast<float>(std::clamp(value / std::max(total, 1.0), 0.0, 1.0));
}

HudModel::HudModel(const GameState& state)
    : target_score(state.score),
      score(static_cast<double>(state.score)),
      moves_remaining(state.moves_remaining),
      stage(state.stage),
      goals(state.goals),
      max_star_count(get_max_star_count(state)),
      combo_count(state.timers.combo_count),
      fever_intensity(state.timers.is_fever() ? 1 : 0),
      versus(state.versus),
      turn_position(state.versus.current_player_index) {
  std::ranges::transform(versus.remaining_counts, collected_counts.begin(), [](int remaining_count) {
    return TweenedValue{static_cast<double>(kVersusTargetCount - remaining_count)};
  });
  for (std::size_t index = 0; index < stars.size(); ++index) {
    stars[index].is_earned = is_star_earned(*this, state, index);
  }
}

bool HudModel::apply_event(const Event& event, const GameState& state) {
  const auto* swapped = std::get_if<PiecesSwapped>(&event);
  if (const auto* scored = std::get_if<PointsScored>(&event)) {
    target_score += scored->points;
    score.set_target(static_cast<double>(target_score), kValueTweenDuration);
  } else if ((swapped != nullptr && !swapped->is_free) ||
             is_notification(event, NotificationKind::spare_move_converted)) {
    --moves_remaining;
  } else if (is_notification(event, NotificationKind::stage_cleared)) {
    ++stage;
    moves_remaining += kMovesPerStage;
    // One move can pass several worlds, which then share a transition.
    if (get_stage_world_index(stage) != get_stage_world_index(stage - 1) && !world_transition.is_running()) {
      previous_world_index = get_stage_world_index(stage - 1);
      world_transition = Tween{kWorldTransitionDuration};
    }
  } else if (const auto* used = std::get_if<BoosterUsed>(&event)) {
    max_star_count = get_max_star_count(state);
    if (used->booster == Booster::extra_moves) {
      moves_remaining += kExtraMoveCount;
      move_pulse = Tween{kValueTweenDuration};
    }
  }
  if (state.mode == Mode::versus) {
    apply_versus_event(event);
  }
  for (Goal& goal : goals) {
    match3::apply_event(goal, event);
  }
  bool has_new_star = false;
  for (std::size_t index = 0; index < stars.size(); ++index) {
    if (!stars[index].is_earned && is_star_earned(*this, state, index)) {
      stars[index] = {true, Tween{kValueTweenDuration}};
      has_new_star = true;
    }
  }
  return has_new_star;
}

void HudModel::apply_versus_event(const Event& event) {
  match3::apply_event(versus, event);
  const int player_index = versus.current_player_index;
  collected_counts.at(player_index)
      .set_target(kVersusTargetCount - versus.remaining_counts.at(player_index), kValueTweenDuration);
  turn_position.set_target(player_index, kValueTweenDuration);
  if (is_notification(event, NotificationKind::extra_turn_earned)) {
    is_extra_turn = true;
    extra_turn_pulse = Tween{kExtraTurnDuration};
  } else if (is_notification(event, NotificationKind::turn_passed)) {
    is_extra_turn = false;
  }
}

void HudModel::apply_timers(const BlitzTimers& timers) {
  combo_count.set_target(timers.combo_count, kValueTweenDuration);
  fever_intensity.set_target(timers.is_fever() ? 1 : 0, kValueTweenDuration);
}

void HudModel::advance(Duration elapsed) {
  for (TweenedValue* value :
       {&score, &combo_count, &fever_intensity, &turn_position, &collected_counts.front(), &collected_counts.back()}) {
    value->advance(elapsed);
  }
  for (Tween* tween : {&world_transition, &move_pulse, &extra_turn_pulse}) {
    tween->advance(elapsed);
  }
  for (Star& star : stars) {
    star.pulse.advance(elapsed);
  }
}

bool HudModel::is_running() const {
  return score.is_running() || combo_count.is_running() || fever_intensity.is_running() ||
         world_transition.is_running() || move_pulse.is_running() || turn_position.is_running() ||
         extra_turn_pulse.is_running() || std::ranges::any_of(collected_counts, &TweenedValue::is_running) ||
         std::ranges::any_of(stars, &Tween::is_running, &Star::pulse);
}

bool HudModel::is_short_of_moves(const GameState& state) const {
  return moves_remaining <= kUrgentMoveCount && !is_won(state);
}

float HudModel::get_turn_highlight(int player_index) const {
  const auto position = static_cast<float>(turn_position.get_value());
  return player_index == 1 ? position : 1 - position;
}

}  // namespace brolly::match3
