#include "games/match3/screens/match3_view.hpp"

#include <algorithm>
#include <iterator>
#include <memory>
#include <utility>

#include "games/match3/ai/bot.hpp"
#include "games/match3/renderer/match3_renderer.hpp"
#include "games/match3/rules/boosters.hpp"
#include "games/match3/rules/match_detection.hpp"
#include "games/match3/rules/stats.hpp"
#include "games/match3/screens/event_effects.hpp"
#include "games/match3/screens/game_result.hpp"
#include "games/match3/screens/level_map_screen.hpp"

namespace brolly::match3 {
namespace {

constexpr Duration kIdleHintDelay = 5s;
constexpr Duration kHintNudgeDuration = 900ms;
constexpr Duration kClockRedrawInterval = 50ms;
constexpr Duration kCountdownSoundTime = 5s;
constexpr int kFastForwardFactor = 5;

}  // namespace

Match3View::Match3View(Instance& instance, games::GameHost& host, games::GameInstanceHost& instance_host,
                       const ProgressStore& booster_store, LevelLibrary& levels, LevelDocument& editor_document)
    : instance_(instance),
      state_(instance.get_state()),
      host_(host),
      instance_host_(instance_host),
      levels_(levels),
      animation_(state_),
      sound_player_(host),
      input_handler_(state_.board),
      boosters_(state_, booster_store),
      goal_card_(state_) {
  if (is_timed()) {
    countdown_.restart();
  }
  if (instance_host.get_config().level_text) {
    custom_level_actions_.emplace(host, editor_document, instance_host.get_config());
  }
}

void Match3View::draw(ui::DrawContext& context) {
  board_layout_ = draw_game(context, state_, animation_,
                            {.selection = input_handler_.get_selection_state(),
                             .subtitle = instance_host_.get_subtitle(),
                             .best_score = instance_host_.get_best_score(),
                             .buttons = make_hud_buttons(),
                             .booster_bar = make_booster_bar(),
                             .goal_card = {goal_card_.get_visibility(), list_suggested_boosters()},
                             .countdown = is_suspended_ ? 0us : countdown_.get_remaining(),
                             // Otherwise a pause or the countdown would give free thinking time.
                             .is_board_hidden = is_timed() && (is_suspended_ || countdown_.is_running()),
                             .has_stars = instance_host_.is_counted(),
                             .is_players_turn = is_players_turn()});
  if (goal_card_.is_open()) {
    // Without this widget, the back command would open the pause menu.
    context.focus.add_widget({.on_activate = [this] { goal_card_.dismiss(); }, .shortcut = Command::back});
  }
}

void Match3View::handle_gesture(const Gesture& gesture) {
  if (!std::holds_alternative<Hover>(gesture)) {
    idle_time_ = {};
  }
  if (state_.is_over) {
    is_fast_forwarding_ = is_fast_forwarding_ || std::holds_alternative<Tap>(gesture) || is_select_command(gesture);
  } else if (!goal_card_.handle_gesture(gesture) && !handle_booster_gesture(gesture)) {
    handle_board_gesture(gesture);
  }
}

void Match3View::handle_board_gesture(const Gesture& gesture) {
  const SwapInputHandler::Result result = input_handler_.handle_gesture(gesture, animation_.timeline, board_layout_);
  if (countdown_.is_running() || !is_players_turn() || is_awaiting_extra_moves(state_)) {
    // The cursor can still move.
    input_handler_.clear_selection();
  } else if (result.swap) {
    try_swap(*result.swap);
  } else if (result.blocked_swap) {
    animation_.timeline.schedule_bump(result.blocked_swap->sprite, result.blocked_swap->direction);
    host_.play_sound("ui/refuse"_sound);
  } else if (result.has_selected) {
    host_.play_sound("match3/pick"_sound);
  }
}

void Match3View::update(Duration elapsed) {
  const bool was_board_idle = !animation_.timeline.is_running() && !goal_card_.is_open() && !countdown_.is_running();
  const Duration animation_time = to_animation_time(elapsed);
  goal_card_.advance(animation_time);
  boosters_.advance(animation_time);
  advance_animation(animation_time);
  if (is_timed()) {
    advance_clock(elapsed);
  }
  advance_rival(animation_time);
  update_boosters();
  idle_time_ = was_board_idle && is_players_turn() ? idle_time_ + elapsed : 0s;
  if (is_idle_hint_pending() && idle_time_ >= kIdleHintDelay) {
    show_hint();
  }
}

void Match3View::on_suspend() {
  is_suspended_ = true;
  goal_card_.dismiss();
}

/// The timeline determines which pieces can be swapped. While the clock runs, it therefore advances in real time, so
/// that the animation speed setting cannot change which swaps are accepted.
Duration Match3View::to_animation_time(Duration elapsed) const {
  if (is_timed()) {
    return elapsed;
  }
  return host_.get_preferences().scale_animation_time(elapsed) * (is_fast_forwarding_ ? kFastForwardFactor : 1);
}

bool Match3View::play_action(const Action& action) {
  const BoosterStock previous_stock = boosters_.get_stock();
  const Events events = instance_.apply_action(action);
  if (events.empty()) {
    return false;
  }
  boosters_.set_selection(std::nullopt);
  boosters_.record_earnings(previous_stock, find_booster(action));
  schedule_animation(events);
  advance_animation(ui::kInitialTweenOffset);
  return true;
}

void Match3View::try_swap(Swap swap) {
  Action action = swap;
  if (boosters_.get_selection() == Booster::free_swap) {
    action = UseFreeSwap{swap};
  } else if (instance_host_.is_counted() && state_.level.number > 0 && boosters_.is_available(Booster::extra_moves)) {
    action = ProvisionalSwap{swap};
  }
  if (!play_action(action) && can_attempt_swap(state_.board, swap)) {
    animation_.timeline.schedule_swap_back(swap);
    host_.play_sound("match3/swap_back"_sound);
    advance_animation(ui::kInitialTweenOffset);
  }
}

/// Shows the rival's next swap once the board is at rest, and applies it when the pointer starts to drag.
void Match3View::advance_rival(Duration elapsed) {
  std::optional<RivalMove>& move = animation_.rival_move;
  if (!move) {
    if (is_rival_turn(state_) && !animation_.timeline.is_running() && !animation_.banner.is_running()) {
      move = RivalMove{choose_swap(state_, state_.versus.rival_skill.value()).value()};
    }
    return;
  }
  const Duration previous_age = std::exchange(move->age, move->age + elapsed);
  const auto has_reached = [&](Duration age) { return previous_age < age && move->age >= age; };
  if (has_reached(RivalMove::kPressTime)) {
    host_.play_sound("match3/pick"_sound);
  }
  if (has_reached(RivalMove::kSwapTime)) {
    play_action(move->swap);
  }
  if (has_reached(RivalMove::kEndTime)) {
    move.reset();
  }
}

void Match3View::advance_clock(Duration elapsed) {
  if (countdown_.is_running()) {
    const Duration countdown_time = std::min(elapsed, countdown_.get_remaining());
    if (const std::optional<Sound> sound = countdown_.advance(countdown_time)) {
      host_.play_sound(*sound);
    }
    elapsed -= countdown_time;
    if (countdown_.is_running()) {
      return;
    }
  }
  // `brolly show` reports the cells that the last swap cleared, until the finale replaces them.
  const Events events = instance_.apply_action(
      AdvanceTime{.elapsed = elapsed, .extends_previous_action = elapsed < state_.timers.time_remaining});
  if (state_.is_over) {
    schedule_animation(events);
  } else if (std::get<TimeAdvanced>(events.front()).has_second_changed &&
             state_.timers.time_remaining <= kCountdownSoundTime) {
    host_.play_sound("ui/tick"_sound);
  }
  animation_.hud.apply_timers(state_.timers);
}

void Match3View::schedule_animation(const Events& events) {
  animation_.hint.reset();
  animation_.timeline.schedule_events(events);
  animation_.hud.apply_timers(state_.timers);
}

void Match3View::advance_animation(Duration elapsed) {
  // The effects advance from one event's time to the next, so that they do not depend on the frame length.
  Duration effects_time = animation_.timeline.get_time();
  const auto advance_effects_to = [&](Duration time) {
    animation_.advance_effects(std::max(time - effects_time, Duration{}));
    effects_time = std::max(effects_time, time);
  };
  animation_.hint_nudge.advance(elapsed);
  input_handler_.advance(elapsed);
  for (const TimedEvent& timed_event : animation_.timeline.advance(elapsed)) {
    advance_effects_to(timed_event.time);
    if (start_event_effects(animation_, state_, timed_event, host_.get_preferences().has_reduced_motion) &&
        instance_host_.is_counted()) {
      host_.play_sound("ui/star"_sound);
    }
    sound_player_.play_event_sound(timed_event, state_.timers.combo_count, animation_.timeline.get_time());
  }
  advance_effects_to(animation_.timeline.get_time());
}

void Match3View::show_hint() {
  animation_.hint = find_best_swap(state_);
  animation_.hint_nudge = Tween{kHintNudgeDuration};
}

bool Match3View::is_animating() const {
  return animation_.is_running() || input_handler_.is_running() || goal_card_.is_running() || boosters_.is_running();
}

bool Match3View::is_players_turn() const {
  return !is_rival_turn(state_) && animation_.hud.versus.current_player_index == state_.versus.current_player_index;
}

/// An unrequested hint would decide a Versus game.
bool Match3View::is_idle_hint_pending() const {
  return !animation_.hint && !state_.is_over && state_.mode != Mode::versus && !goal_card_.is_open() &&
         !boosters_.get_selection() && !is_awaiting_extra_moves(state_) && instance_host_.is_assist_allowed() &&
         host_.get_preferences().has_idle_hints;
}

ui::RedrawDelay Match3View::get_redraw_delay() const {
  if (is_animating() || state_.timers.is_fever() || countdown_.is_running() || is_rival_turn(state_) ||
      (is_awaiting_extra_moves(state_) && !is_offering_extra_moves_)) {
    return ui::kNextFrame;
  }
  if (is_timed()) {
    return kClockRedrawInterval;
  }
  return is_idle_hint_pending() ? std::max(kIdleHintDelay - idle_time_, Duration{}) : ui::kNoRedraw;
}

std::optional<games::GameResult> Match3View::get_result() {
  if (!state_.is_over || is_animating()) {
    return std::nullopt;
  }
  games::GameResult result =
      make_game_result(state_, host_, instance_host_.is_counted(), boosters_.get_unannounced_boosters());
  std::ranges::copy(get_menu_buttons(), std::back_inserter(result.buttons));
  return result;
}

std::vector<ui::Button> Match3View::get_menu_buttons() {
  if (custom_level_actions_) {
    return {custom_level_actions_->make_edit_button(), custom_level_actions_->make_copy_button()};
  }
  return state_.level.number > 0 ? std::vector{make_map_button()} : std::vector<ui::Button>{};
}

std::vector<ui::Button> Match3View::make_hud_buttons() {
  const auto request_hint = [this] {
    goal_card_.dismiss();
    if (!state_.is_over && is_players_turn()) {
      show_hint();
      host_.play_sound("ui/hint"_sound);
    }
  };
  const std::vector<ui::Button> menu_buttons = get_menu_buttons();
  return {menu_buttons.empty() ? instance_host_.make_modes_button() : menu_buttons.front(),
          {.label = tr("Hint"),
           .icon = "hint",
           .shortcut = Command::hint,
           .on_activate = request_hint,
           .is_primary = true,
           .is_enabled = instance_host_.is_assist_allowed()},
          instance_host_.make_pause_button()};
}

ui::Button Match3View::make_map_button() {
  const auto open_map = [this] {
    const int level_number = is_won(state_) ? find_next_level(host_.get_progress(), kLevelCount) : state_.level.number;
    host_.push_screen(make_level_map_screen(host_, levels_, level_number));
  };
  return {.label = tr("Map"), .icon = "flag", .on_activate = open_map};
}

}  // namespace brolly::match3
