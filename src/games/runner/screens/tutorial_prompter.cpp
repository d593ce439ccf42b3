#include "games/runner/screens/tutorial_prompter.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "games/runner/ai/pathfinder.hpp"

namespace brolly::runner {
namespace {

constexpr std::array kTopicNames{"jump",     "hold",      "umbrella",        "updraught", "crows", "airship",
                                 "skylight", "crumbling", "slope",           "awning",    "cable", "carriage",
                                 "steam",    "balloon",   "lifting_balloon", "walkway"};
constexpr int kAdvanceNoticeTicks = ms_to_ticks(2600);
/// A tip stays at least this long, so that it can be read.
constexpr int kMinTipTicks = ms_to_ticks(1500);
/// A higher wall requires a held jump, and a longer gap requires gliding.
constexpr Length kMaxHopHeight = cm(180);
constexpr int kMaxJumpTicks = ms_to_ticks(1000);

std::string get_counter_key(TutorialTopic topic) {
  return std::string{"learnt/"} + kTopicNames.at(std::to_underlying(topic));
}

std::optional<TutorialTopic> get_obstacle_topic(ObstacleKind kind) {
  switch (kind) {
    case ObstacleKind::updraught: return TutorialTopic::updraught;
    case ObstacleKind::crows: return TutorialTopic::crows;
    case ObstacleKind::airship: return TutorialTopic::airship;
    case ObstacleKind::skylight: return TutorialTopic::skylight;
    case ObstacleKind::vent: return TutorialTopic::steam;
    default: return std::nullopt;
  }
}

/// Returns the topic of the mechanic by which the gap before `roof` is crossed.
std::optional<TutorialTopic> get_gap_topic(const Roof& roof) {
  switch (roof.gap_cause) {
    case DeathCause::awning: return TutorialTopic::awning;
    case DeathCause::cable: return TutorialTopic::cable;
    case DeathCause::carriage: return TutorialTopic::carriage;
    case DeathCause::steam: return TutorialTopic::steam;
    case DeathCause::balloon: return TutorialTopic::balloon;
    default: return std::nullopt;
  }
}

TutorialTopic get_edge_topic(const Roof& roof, const Roof& next, Length speed) {
  if (roof.sink_depth > 0) {
    return TutorialTopic::crumbling;
  }
  if (next.left - roof.right > speed * kMaxJumpTicks) {
    return TutorialTopic::umbrella;
  }
  return next.top - roof.get_top(roof.right) > kMaxHopHeight ? TutorialTopic::hold : TutorialTopic::jump;
}

TutorialTopic get_crossing_topic(const GameState& state, const Roof& roof, const Roof& next) {
  const bool has_lifting_balloon = std::ranges::any_of(state.course.hang_paths, [&](const HangPath& path) {
    return path.kind == HangKind::balloon && path.left < next.left && path.right > roof.right;
  });
  return has_lifting_balloon ? TutorialTopic::lifting_balloon
                             : get_gap_topic(next).value_or(get_edge_topic(roof, next, state.get_speed()));
}

/// Over a gap, it returns the roof behind the player if `includes_gap`, and otherwise the one ahead.
auto find_current_roof(const GameState& state, bool includes_gap) {
  const std::vector<Roof>& roofs = state.course.roofs;
  const auto roof = std::ranges::find_if(roofs, [&](const Roof& candidate) { return candidate.right > state.x; });
  return includes_gap && roof != roofs.begin() && roof != roofs.end() && roof->left > state.x ? roof - 1 : roof;
}

/// Whether the player must press within kWaitMarginTicks to survive.
bool is_press_due(const GameState& state) {
  // It exceeds the coyote time, so that the player waits on the roof.
  constexpr int kWaitMarginTicks = kCoyoteTimeTicks + 3;
  Player player = state.player;
  player.release_for_pause();
  const std::vector<CollisionSample> samples = state.sample_ahead(kLookaheadTicks);
  const std::optional<InputPlan> plan = Pathfinder{samples, {.window_ticks = kWaitMarginTicks}}.find_plan(player, 0);
  return plan && plan->next_press && plan->next_press->first_tick == 0;
}

}  // namespace

bool TutorialPrompter::is_topic_learnt(TutorialTopic topic) const {
  return progress_.get_counter(get_counter_key(topic)) > 0;
}

/// Searches only up to the next roof, so that a tip cannot be mistaken for advice about an earlier gap.
std::optional<TutorialTip> TutorialPrompter::find_next_tip(const GameState& state) const {
  const std::vector<Roof>& roofs = state.course.roofs;
  // A restored run may be waiting for a press over a gap.
  const auto roof = find_current_roof(state, can_wait_for_press_ && is_beginner());
  if (roofs.end() - roof < 2) {
    return std::nullopt;
  }
  const Roof& next = *(roof + 1);
  const Length speed = state.get_speed();
  const auto is_due = [&](const TutorialTip& tip) {
    return tip.start_x < state.x + speed * kAdvanceNoticeTicks && !is_topic_learnt(tip.topic);
  };
  for (const Obstacle& obstacle : state.course.obstacles) {
    if (const auto topic = get_obstacle_topic(obstacle.kind);
        topic && obstacle.left > state.x && obstacle.left < next.left) {
      const bool is_over_gap = obstacle.left > roof->right;
      const TutorialTip tip{*topic, is_over_gap ? roof->right : obstacle.left,
                            (is_over_gap ? next.left : obstacle.right) + metres(1)};
      if (is_due(tip)) {
        return tip;
      }
    }
  }
  const TutorialTopic edge_topic = get_crossing_topic(state, *roof, next);
  // Roofs that touch at the same height need no press.
  const bool has_edge = next.left > roof->right || next.top > roof->get_top(roof->right) + kMaxStepHeight;
  if (const TutorialTip tip{edge_topic, roof->right, next.left + metres(1)}; has_edge && is_due(tip)) {
    return tip;
  }
  if (const TutorialTip tip{TutorialTopic::slope, next.left, next.right}; next.ridge_rise > 0 && is_due(tip)) {
    return tip;
  }
  for (const Platform& platform : state.course.platforms) {
    if (const TutorialTip tip{TutorialTopic::walkway, platform.left, platform.left + metres(1)};
        platform.kind == PlatformKind::walkway && platform.left > state.x && platform.left < roof->right &&
        is_due(tip)) {
      return tip;
    }
  }
  return std::nullopt;
}

void TutorialPrompter::update_tip(const GameState& state) {
  if (state.player.is_dead()) {
    return;
  }
  if (state.is_finished() || state.is_carried()) {
    tip_.reset();
    return;
  }
  if (tip_ && state.x > tip_->end_x && state.tick >= tip_start_tick_ + kMinTipTicks) {
    progress_.update_counter_max(get_counter_key(tip_->topic), 1);
    tip_.reset();
  }
  if (!tip_) {
    tip_ = find_next_tip(state);
    tip_start_tick_ = state.tick;
  }
  if (tip_) {
    tip_->is_waiting_for_press = can_wait_for_press_ && tip_->topic <= TutorialTopic::umbrella &&
                                 state.x < tip_->end_x && !is_topic_learnt(tip_->topic) && is_press_due(state);
  }
}

std::optional<LocalisedText> TutorialPrompter::get_game_over_tip(const GameState& state) const {
  // After a fall into a gap, `tip_` may already be about the next one.
  return tip_ && state.x + metres(1) > tip_->start_x && state.x <= tip_->end_x + metres(1)
             ? std::optional{tr("Tip: {}", get_tip_text(tip_->topic))}
             : std::nullopt;
}

}  // namespace brolly::runner
