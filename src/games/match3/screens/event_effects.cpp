#include "games/match3/screens/event_effects.hpp"

#include <variant>
#include <vector>

namespace brolly::match3 {
namespace {

constexpr Duration kSurpriseDuration = 900ms;
constexpr int kFirstSurpriseStep = 3;

/// Returns the level's goals, or in Versus one for each animal of the current player.
std::vector<Goal> list_displayed_goals(const GameState& state, const HudModel& model) {
  std::vector<Goal> goals = model.goals;
  if (state.mode == Mode::versus) {
    const int player_index = model.versus.current_player_index;
    for (const AnimalKind animal : get_player_animals(model.versus, player_index)) {
      goals.push_back({to_goal_kind(animal), model.versus.remaining_counts.at(player_index)});
    }
  }
  return goals;
}

/// `event` makes progress on a goal.
Cell get_collected_cell(const Event& event) {
  if (const auto* hit = std::get_if<CellHit>(&event)) {
    return hit->cell;
  }
  const auto* reunited = std::get_if<CubReunited>(&event);
  return reunited != nullptr ? reunited->mother : std::get<EggCollected>(event).cell;
}

}  // namespace

bool start_event_effects(AnimationState& animation, const GameState& state, const TimedEvent& timed_event,
                         bool has_reduced_motion) {
  const Event& event = timed_event.event;
  if (state.mode == Mode::versus && std::holds_alternative<PointsScored>(event)) {
    return false;
  }
  animation.effects.add_event(timed_event, has_reduced_motion);
  for (const Goal& goal : list_displayed_goals(state, animation.hud)) {
    if (!has_reduced_motion && !goal.is_met() && get_goal_delta(event, goal.kind) > 0) {
      animation.effects.add_collect_animation(goal.kind, get_collected_cell(event));
    }
  }
  const bool has_new_star = animation.hud.apply_event(event, state);
  if (std::holds_alternative<CascadeStepStarted>(event) && timed_event.step_number >= kFirstSurpriseStep) {
    animation.surprise = Tween{kSurpriseDuration};
  }
  animation.banner.apply_event(event, state, animation.hud);
  return has_new_star;
}

}  // namespace brolly::match3
