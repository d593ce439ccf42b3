#include "games/twenty48/screens/twenty48_view.hpp"

#include <algorithm>
#include <expected>
#include <memory>
#include <utility>

#include "games/twenty48/rules/best_times.hpp"
#include "games/twenty48/screens/assist_confirmation.hpp"
#include "games/twenty48/screens/best_times_screen.hpp"
#include "games/twenty48/screens/game_result.hpp"
#include "games/twenty48/screens/goal_panel_model.hpp"
#include "games/twenty48/screens/review_screen.hpp"

namespace brolly::twenty48 {
namespace {

/// A sprint's clock shows tenths of a second.
constexpr PlayTime kSprintClockResolution = 100ms;

}  // namespace

Twenty48View::Twenty48View(Instance& instance, const UndoStack& undo_stack, SearchWorker& search_worker,
                           games::GameHost& host, games::GameInstanceHost& instance_host)
    : instance_(instance),
      undo_stack_(undo_stack),
      search_worker_(search_worker),
      host_(host),
      instance_host_(instance_host),
      assist_(search_worker, host),
      presenter_(instance.get_state(), host, instance_host),
      best_splits_(load_best_sprint_splits(host.get_progress(), get_game().sprint_target)),
      can_redo_(undo_stack.can_redo(get_game())) {
  // A reopened sprint shows its tiles, so its clock must not wait for a move.
  if (is_sprint()) {
    clock_.start_clock();
  }
}

void Twenty48View::draw(ui::DrawContext& context) {
  const InstanceState& state = instance_.get_state();
  draw_game_screen(context, state, presenter_.get_animation(),
                   {.subtitle = instance_host_.get_subtitle(),
                    .best_score = instance_host_.get_best_score(),
                    .elapsed_time = state.clock ? clock_.get_elapsed_time(state) : PlayTime{},
                    .best_time = find_split_time(best_splits_, state.game.sprint_target),
                    .are_tiles_hidden = is_suspended_ && is_sprint() && is_clock_running(state),
                    .buttons = make_hud_buttons(),
                    .panel = make_hud_panel()});
}

void Twenty48View::handle_gesture(const Gesture& gesture) {
  const auto* command = std::get_if<CommandGesture>(&gesture);
  const auto* swipe = std::get_if<Swipe>(&gesture);
  const bool interrupts_autoplay =
      swipe != nullptr || (command != nullptr && !command->is_repeat) || std::holds_alternative<Tap>(gesture);
  if (interrupts_autoplay && assist_.is_autoplay_active()) {
    assist_.stop_assist();
  }
  if (swipe != nullptr) {
    play_move(swipe->direction);
  } else if (is_command_gesture(gesture, Command::records) && is_assist_allowed() && get_game().move_count > 0) {
    open_review();  // The hint and autoplay panels cover the Review button.
  }
}

void Twenty48View::update(Duration elapsed) {
  clock_.update(instance_.get_state(), elapsed);
  presenter_.update(elapsed);

  const bool had_hint = assist_.get_hint() != nullptr;
  assist_.update(get_game(), elapsed);
  if (!had_hint && assist_.get_hint() != nullptr) {
    presenter_.get_animation().hint_bar_tween = ui::start_tween(BoardAnimation::kMoveDuration);
  }
  play_due_autoplay_moves();
  update_final_analysis();
}

// Only a sprint's clock wakes the program. Elsewhere the time is updated whenever something else is drawn.
ui::RedrawDelay Twenty48View::get_redraw_delay() const {
  const ui::RedrawDelay clock_delay =
      is_timed() ? kSprintClockResolution - clock_.get_elapsed_time(instance_.get_state()) % kSprintClockResolution
                 : ui::kNoRedraw;
  return std::min({presenter_.get_redraw_delay(), assist_.get_redraw_delay(), clock_delay});
}

void Twenty48View::on_suspend() {
  is_suspended_ = true;
  assist_.stop_assist();
  if (is_sprint()) {
    instance_.apply_action(clock_.take_pending_time());
  }
}

// Outside a sprint the time is saved only with a move, so that closing an idle window writes nothing.
void Twenty48View::on_interrupt(Interruption reason) {
  if (is_sprint()) {
    instance_.apply_action(clock_.take_pending_time());
  } else if (reason == Interruption::focus_lost) {
    clock_.stop_clock();
  }
}

std::optional<games::GameResult> Twenty48View::get_result() {
  if (!presenter_.is_result_due()) {
    return std::nullopt;
  }
  const InstanceState& state = instance_.get_state();
  return is_sprint() ? make_sprint_result(state, best_splits_, instance_host_.is_counted(), {make_review_button()})
                     : make_game_result(state, {make_review_button(), make_undo_button()});
}

bool Twenty48View::is_assist_allowed() const { return !is_sprint() && instance_host_.is_assist_allowed(); }

std::vector<ui::Button> Twenty48View::get_menu_buttons() {
  const ui::Button best_times_button = make_best_times_button(host_, get_game().board.get_size());
  if (!is_assist_allowed()) {
    return is_sprint() ? std::vector{best_times_button} : std::vector<ui::Button>{};
  }
  ui::Button speed_button = make_speed_button();
  speed_button.label = tr("Autoplay speed");
  speed_button.shortcut.reset();
  return {make_review_button(), speed_button, best_times_button};
}

bool Twenty48View::submit_action(const Action& action) {
  const Events events = instance_.apply_action(action);
  handle_events(events);
  return !events.empty();
}

Events Twenty48View::apply_move(Direction direction) {
  if (!is_legal_move(get_game(), direction)) {
    return {};
  }
  instance_.apply_action(clock_.take_pending_time());
  clock_.start_clock();
  return instance_.apply_action(Slide{direction});
}

void Twenty48View::play_move(Direction direction) {
  const Events events = apply_move(direction);
  if (events.empty()) {
    presenter_.present_rejected_move(direction);
    return;
  }
  assist_.stop_assist();
  handle_events(events);
}

void Twenty48View::undo_move() {
  assist_.stop_assist();
  if (!submit_action(Undo{}) &&
      undo_stack_.find_undo_entry(get_game()) == std::unexpected(UndoStack::LookupError::missing)) {
    host_.show_toast(tr("The earlier moves of this game are no longer stored."));
  }
}

void Twenty48View::redo_move() {
  assist_.stop_assist();
  submit_action(Redo{});
}

void Twenty48View::show_hint() {
  submit_action(MarkAssisted{});
  assist_.start_hint();
  assist_.update(get_game(), 0ms);
  host_.play_sound("ui/hint"_sound);
}

void Twenty48View::toggle_autoplay() {
  if (assist_.is_autoplay_active()) {
    assist_.stop_assist();
  } else {
    instance_host_.report_autoplay();
    submit_action(MarkAssisted{});
    assist_.start_autoplay();
  }
}

void Twenty48View::select_autoplay_speed(std::size_t speed_index) {
  assist_.set_speed_index(speed_index);
  if (!assist_.is_autoplay_active()) {
    toggle_autoplay();
  }
}

// At the highest speed several moves are due in one frame, and only the last one is presented.
void Twenty48View::play_due_autoplay_moves() {
  Events events;
  while (const std::optional<Direction> direction = assist_.pop_due_move()) {
    events = apply_move(*direction);
  }
  if (!events.empty()) {
    handle_events(events);
    assist_.update(get_game(), 0ms);
  }
}

void Twenty48View::open_review() {
  final_analyser_.reset();
  host_.push_screen(std::make_unique<ReviewScreen>(get_game(), undo_stack_, search_worker_, host_,
                                                   [this](const Action& action) { submit_action(action); }));
}

// It requests no frames: the animations of the result supply enough of them.
void Twenty48View::update_final_analysis() {
  if (final_analyser_ && final_analyser_->poll_analysis()) {
    if (const std::optional<CompleteReview> action = final_analyser_->make_completion_action()) {
      instance_.apply_action(*action);
    }
    final_analyser_.reset();
  }
}

void Twenty48View::handle_events(const Events& events) {
  presenter_.present_events(events, assist_.is_fast_autoplay_active());
  if (!events.empty() && std::holds_alternative<MovePlayed>(events.front())) {
    instance_.apply_action(AcknowledgeWin{});
  }
  if (!is_over(get_game())) {
    final_analyser_.reset();
  } else if (!events.empty() && std::holds_alternative<MovePlayed>(events.front()) && instance_host_.is_counted()) {
    final_analyser_.emplace(get_game(), undo_stack_, search_worker_, host_);
  }
  can_redo_ = undo_stack_.can_redo(get_game());
}

std::vector<ui::Button> Twenty48View::make_hud_buttons() {
  if (is_sprint()) {
    return {{.label = tr("Restart"),
             .icon = "restart",
             .shortcut = Command::restart,
             .on_activate = [this] { host_.start_new_game(instance_host_.get_config()); }},
            instance_host_.make_modes_button(),
            instance_host_.make_pause_button()};
  }
  if (!is_assist_allowed()) {
    return {instance_host_.make_modes_button(), instance_host_.make_pause_button()};
  }
  const bool is_in_progress = !is_over(get_game());
  const bool is_autoplay_active = assist_.is_autoplay_active();
  return {make_undo_button(),
          {.label = tr("Redo"),
           .icon = "redo",
           .shortcut = Command::redo,
           .on_activate = [this] { redo_move(); },
           .is_enabled = can_redo_,
           .is_repeatable = true},
          instance_host_.make_modes_button(),
          add_assist_confirmation({.label = tr("Hint"),
                                   .icon = "hint",
                                   .shortcut = Command::hint,
                                   .on_activate = [this] { show_hint(); },
                                   .is_primary = !is_autoplay_active,
                                   .is_enabled = is_in_progress}),
          add_assist_confirmation({.label = is_autoplay_active ? tr("Stop") : tr("Autoplay"),
                                   .icon = "robot",
                                   .shortcut = Command::autoplay,
                                   .on_activate = [this] { toggle_autoplay(); },
                                   .is_primary = is_autoplay_active,
                                   .is_enabled = is_in_progress}),
          instance_host_.make_pause_button()};
}

HudPanel Twenty48View::make_hud_panel() {
  const InstanceState& state = instance_.get_state();
  if (is_sprint()) {
    return SplitsPanel{make_split_rows(state.game.sprint_target, state.clock->splits, best_splits_),
                       state.game.move_count > 0};
  }
  if (assist_.is_autoplay_active()) {
    return AutoplayPanel{.speeds = AssistController::kAutoplaySpeeds,
                         .speed_index = assist_.get_speed_index(),
                         .speed_button = make_speed_button(),
                         .on_select_speed = [this](std::size_t speed_index) { select_autoplay_speed(speed_index); }};
  }
  if (assist_.is_hint_active()) {
    return HintPanel{assist_.get_hint()};
  }
  const auto elapsed_time = state.clock ? std::optional{clock_.get_elapsed_time(state)} : std::nullopt;
  GoalPanel panel = state.game.mode == Mode::daily
                        ? make_daily_goal_panel(state.game, instance_host_.get_daily_par())
                        : make_classic_goal_panel(state.game, elapsed_time, presenter_.get_best_times());
  if (is_assist_allowed()) {
    panel.review_button = make_review_button();
  }
  return panel;
}

ui::Button Twenty48View::add_assist_confirmation(ui::Button button) {
  return require_assist_confirmation(std::move(button), instance_.get_state().is_assisted, host_, instance_host_);
}

ui::Button Twenty48View::make_undo_button() {
  return add_assist_confirmation({.label = tr("Undo"),
                                  .icon = "undo",
                                  .shortcut = Command::undo,
                                  .on_activate = [this] { undo_move(); },
                                  .is_enabled = get_game().move_count > 0,
                                  .is_repeatable = true});
}

ui::Button Twenty48View::make_review_button() {
  return {.label = tr("Review"),
          .icon = "chart",
          .shortcut = Command::records,
          .on_activate = [this] { open_review(); },
          .is_enabled = get_game().move_count > 0};
}

ui::Button Twenty48View::make_speed_button() {
  return add_assist_confirmation({.label = tr("Speed"),
                                  .icon = "clock",
                                  .shortcut = Command::next,
                                  .on_activate = [this] { select_autoplay_speed(assist_.get_speed_index() + 1); },
                                  .is_enabled = !is_over(get_game())});
}

}  // namespace brolly::twenty48
