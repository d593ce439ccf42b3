#include "games/runner/screens/runner_view.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "games/runner/renderer/mission_list.hpp"
#include "games/runner/renderer/runner_renderer.hpp"
#include "games/runner/screens/event_sounds.hpp"
#include "games/runner/screens/game_result.hpp"
#include "games/runner/screens/race_screen.hpp"
#include "games/runner/screens/shop_screen.hpp"
#include "games/runner/screens/stage_select.hpp"

namespace brolly::runner {
namespace {

/// The crash animation continues below the result screen, so that it does not delay a retry.
constexpr Duration kResultDelay = 100ms;
/// The player rides through the finish line first.
constexpr Duration kFinishResultDelay = 1100ms;
constexpr std::int64_t kMinFlagMetres = 25;

/// Returns the best endless distance, or 0 if the run has already reached it.
std::int64_t get_best_metres(const GameState& state, const games::GameInstanceHost& instance_host) {
  const Score best_score = instance_host.get_best_score();
  return state.mode == Mode::endless && best_score > state.get_score() ? best_score : 0;
}

std::int64_t get_flag_metres(const GameState& state, const Ghost* ghost, std::int64_t best_metres) {
  const std::int64_t flag_metres = ghost != nullptr ? ghost->distance_metres : best_metres;
  return flag_metres >= kMinFlagMetres && flag_metres > state.stats[StatKind::metres] ? flag_metres : 0;
}

bool is_ranked_daily(const GameState& state, const games::GameInstanceHost& instance_host) {
  return state.mode == Mode::daily && !instance_host.is_assist_allowed();
}

}  // namespace

RunnerView::RunnerView(Instance& instance, const StatsRecorder& stats, const RaceContext& race,
                       RunnerSharedState& shared_state, games::GameHost& host, games::GameInstanceHost& instance_host)
    : instance_(instance),
      state_(instance.get_state().game),
      stats_(stats),
      race_(race),
      shared_state_(shared_state),
      host_(host),
      instance_host_(instance_host),
      tutorial_prompter_(host.get_progress(),
                         state_.mode == Mode::endless && state_.options.has_tutorial_opening && !race.is_race),
      countdown_(state_, !shared_state.has_started_run || is_ranked_daily(state_, instance_host)),
      effects_(state_),
      hud_(stats.get_mission_tracker(), instance_host.is_counted() ? get_best_metres(state_, instance_host) : 0,
           tutorial_prompter_.is_beginner()),
      loadout_(load_equipped_loadout(host.get_progress())),
      previous_best_metres_(get_best_metres(state_, instance_host)),
      best_flag_metres_(get_flag_metres(state_, race.get_ghost(), previous_best_metres_)),
      completed_mission_count_(host.get_progress().get_counter(counter::kCompletedMissions)) {
  // The run may have been saved with the button down, or while it waited for a press.
  cancel_held_button();
  if (state_.tick > 0) {
    tutorial_prompter_.update_tip(state_);
  }
}

void RunnerView::draw(ui::DrawContext& context) {
  draw_game(context, {.state = state_,
                      .effects = effects_,
                      .hud = hud_,
                      .loadout = loadout_,
                      .ghost = race_.get_ghost(),
                      .rival_name = get_ghost_name(race_),
                      .best_flag_metres = best_flag_metres_,
                      .tip = tutorial_prompter_.get_tip(),
                      .is_waiting_for_start = countdown_.is_waiting(),
                      .countdown = countdown_.get_remaining(),
                      .is_suspended = is_suspended_,
                      .subtitle = instance_host_.get_subtitle(),
                      .pause_button = instance_host_.make_pause_button()});
  if (countdown_.is_waiting() && !is_suspended_ && !tutorial_prompter_.is_beginner()) {
    draw_start_missions(context, list_shown_missions());
  }
}

void RunnerView::handle_gesture(const Gesture& gesture) {
  const bool is_press = std::holds_alternative<Press>(gesture);
  if (countdown_.is_waiting() && (is_press || is_command_gesture(gesture, Command::confirm))) {
    countdown_.end_wait();
    shared_state_.has_started_run = true;
  }
  if (std::holds_alternative<Cancel>(gesture)) {
    cancel_held_button();
  } else if (is_press && !countdown_.is_blocking()) {
    // A second key counts as a new press while the first is still down.
    apply_action(ReleaseButton{});
    apply_action(PressButton{});
  } else if (std::holds_alternative<Release>(gesture)) {
    apply_action(ReleaseButton{});
  }
}

void RunnerView::update(Duration elapsed) {
  if (countdown_.is_blocking()) {
    if (const std::optional<Sound> sound = countdown_.advance(elapsed)) {
      host_.play_sound(*sound);
    }
    return;
  }
  if (is_waiting_for_press()) {
    return;
  }
  const bool was_over = state_.is_over();
  advance_game(elapsed);
  // The end animation starts from time 0 in the frame in which the run ends.
  effects_.advance(was_over == state_.is_over() ? elapsed : 0us, state_);
  if (hud_.advance(elapsed, stats_.get_mission_tracker())) {
    host_.play_sound("runner/mission"_sound);
  }
}

ui::RedrawDelay RunnerView::get_redraw_delay() const {
  return ui::redraw_if(!is_waiting_for_press() && !effects_.is_idle());
}

bool RunnerView::is_waiting_for_press() const {
  return countdown_.is_waiting() || (!countdown_.is_blocking() && tutorial_prompter_.is_waiting_for_press());
}

bool RunnerView::is_timed() const { return !is_waiting_for_press() && !state_.is_over(); }

std::optional<games::MusicCue> RunnerView::get_music() const { return get_district_music(state_); }

void RunnerView::on_suspend() {
  is_suspended_ = true;
  apply_action(Pause{});
}

void RunnerView::on_resume() {
  is_suspended_ = false;
  loadout_ = load_equipped_loadout(host_.get_progress());
  if (!is_waiting_for_press()) {
    countdown_.restart_countdown();
  }
}

void RunnerView::on_interrupt(Interruption /*reason*/) { apply_action(Pause{}); }

std::optional<games::GameResult> RunnerView::get_result() {
  if (effects_.get_time_since_end() < (state_.is_finished() ? kFinishResultDelay : kResultDelay)) {
    return std::nullopt;
  }
  games::GameResult result =
      make_game_result(state_, race_, make_run_summary(), tutorial_prompter_.get_game_over_tip(state_));
  const games::GameConfig& config = instance_host_.get_config();
  if (config.challenge && race_.is_race) {
    // The app's verdict replaces the race's.
    result.lines.clear();
  }
  if (config.level && state_.is_finished() && config.level < kStageCount && !race_.is_race) {
    result.buttons.push_back(
        {.label = tr("Next stage"),
         .icon = "play",
         .on_activate = [&host = host_, config] { host.open_game({.mode = config.mode, .level = *config.level + 1}); },
         .is_primary = true});
  }
  result.buttons.append_range(get_menu_buttons());
  result.get_card_area = [](const ui::DrawContext& context) {
    return compute_end_layout(context.canvas.get_bounds()).card_area;
  };
  return result;
}

RunSummary RunnerView::make_run_summary() const {
  const ProgressStore& progress = host_.get_progress();
  return {.marker_metres = race_.ghost ? race_.ghost->distance_metres : previous_best_metres_,
          .marker_label = get_ghost_name(race_),
          .missions = list_shown_missions(),
          .next_offer = find_next_offer(progress),
          .balance = get_balance(progress, get_shop_currency())};
}

std::vector<MissionProgress> RunnerView::list_shown_missions() const {
  // A run stops counting if another process copies it.
  if (state_.mode == Mode::zen || !instance_host_.is_counted()) {
    return {};
  }
  std::vector<MissionProgress> missions = stats_.get_mission_tracker().get_completed_missions();
  missions.append_range(stats_.get_mission_tracker().get_mission_progress());
  missions.resize(std::min(missions.size(), kMaxActiveMissionCount));
  return missions;
}

std::vector<ui::Button> RunnerView::get_menu_buttons() {
  const games::GameConfig& config = instance_host_.get_config();
  std::vector buttons{make_shop_button(host_)};
  if (config.level) {
    // The stage select has the shop's button.
    buttons.front() = {
        .label = tr("Stages"), .icon = "list", .shortcut = Command::hint, .on_activate = [this, config] {
          host_.push_screen(make_stage_select_screen(host_, shared_state_.assets_directory, *config.level));
        }};
  }
  if (state_.is_over() && state_.mode != Mode::zen) {
    buttons.push_back(make_race_button(host_, config, race_.make_race_config));
  }
  return buttons;
}

ui::DetailsBlock RunnerView::get_menu_details() {
  const std::vector<MissionProgress> missions = list_shown_missions();
  if (missions.empty()) {
    return {};
  }
  return {get_mission_block_height(missions),
          [missions](ui::DrawContext& context, Rect rect) { draw_mission_block(context, rect, missions); }};
}

void RunnerView::apply_action(const Action& action) {
  const std::int64_t previous_metres = state_.stats[StatKind::metres];
  const Events events = instance_.apply_action(action);
  if (previous_metres < best_flag_metres_ && state_.stats[StatKind::metres] >= best_flag_metres_) {
    host_.play_sound("runner/bell"_sound);
  }
  for (const Event& event : events) {
    if (const std::optional<Sound> sound = get_event_sound(event, state_)) {
      host_.play_sound(*sound);
    }
    effects_.apply_event(event, state_, host_.get_preferences().has_reduced_motion);
    hud_.apply_event(event);
  }
  tutorial_prompter_.update_tip(state_);
  show_unlock_toasts();
}

/// Sends at most one tick per action, because interpolation and effects need the state before and after each tick.
void RunnerView::advance_game(Duration elapsed) {
  while (elapsed > 0us && is_timed()) {
    const Duration time_to_tick = state_.get_time_for_ticks(1);
    if (elapsed >= time_to_tick) {
      effects_.store_previous_position(state_);
    }
    apply_action(AdvanceTime{std::min(elapsed, time_to_tick)});
    elapsed -= time_to_tick;
  }
}

void RunnerView::cancel_held_button() {
  if (state_.player.is_button_down()) {
    apply_action(Pause{});
  }
}

void RunnerView::show_unlock_toasts() {
  const std::int64_t count = host_.get_progress().get_counter(counter::kCompletedMissions);
  const std::int64_t previous_count = std::exchange(completed_mission_count_, count);
  for (const Cosmetic& cosmetic : get_cosmetics()) {
    if (previous_count < cosmetic.reward_mission_count && cosmetic.reward_mission_count <= count) {
      host_.show_toast(tr("Your missions have earned a reward in the shop: {}", cosmetic.name));
    }
  }
}

}  // namespace brolly::runner
