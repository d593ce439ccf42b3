#include "games/twenty48/screens/puzzle_view.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

#include "core/level_progress.hpp"
#include "games/api/level_select_screen.hpp"
#include "games/twenty48/renderer/puzzle_map.hpp"
#include "games/twenty48/renderer/twenty48_renderer.hpp"
#include "games/twenty48/screens/game_result.hpp"

namespace brolly::twenty48 {
namespace {

/// About 30 ms on the main thread. A longer search runs on the search thread, with the limit that validated the puzzle.
constexpr std::int64_t kImmediateHintNodeLimit = 200'000;
constexpr Duration kHintPollInterval = 20ms;

}  // namespace

std::unique_ptr<ui::Screen> make_puzzle_select_screen(games::GameHost& host, PuzzleLibrary& library,
                                                      int initial_number) {
  auto map = std::make_unique<PuzzleMap>([&library](int number) { return library.try_load_puzzle(number); });
  return std::make_unique<games::LevelSelectScreen>(host, get_mode_id(Mode::puzzles), std::move(map), initial_number);
}

PuzzleView::PuzzleView(Instance& instance, PuzzleLibrary& library, SearchWorker& search_worker, games::GameHost& host,
                       games::GameInstanceHost& instance_host)
    : instance_(instance),
      library_(library),
      search_worker_(search_worker),
      host_(host),
      instance_host_(instance_host),
      presenter_(instance.get_state(), host, instance_host) {}

void PuzzleView::draw(ui::DrawContext& context) {
  draw_game_screen(context, instance_.get_state(), presenter_.get_animation(),
                   {.buttons = make_hud_buttons(), .panel = PuzzlePanel{hint_}});
}

void PuzzleView::handle_gesture(const Gesture& gesture) {
  // Each move counts, so a held key makes only one.
  if (const auto* swipe = std::get_if<Swipe>(&gesture); swipe != nullptr && !swipe->is_repeat) {
    if (!submit_action(Slide{swipe->direction})) {
      presenter_.present_rejected_move(swipe->direction);
    }
  } else if (is_command_gesture(gesture, Command::redo)) {
    submit_action(Redo{});
  }
}

void PuzzleView::update(Duration elapsed) {
  presenter_.update(elapsed);
  if (pending_hint_.valid() && pending_hint_.wait_for(0s) == std::future_status::ready) {
    set_hint(pending_hint_.get());
  }
}

ui::RedrawDelay PuzzleView::get_redraw_delay() const {
  return std::min(presenter_.get_redraw_delay(), pending_hint_.valid() ? kHintPollInterval : ui::kNoRedraw);
}

std::optional<games::GameResult> PuzzleView::get_result() {
  if (!presenter_.is_result_due()) {
    return std::nullopt;
  }
  return make_puzzle_result(get_game(),
                            {is_won(get_game()) ? make_next_button() : make_undo_button(), make_select_button()});
}

bool PuzzleView::submit_action(const Action& action) {
  const Events events = instance_.apply_action(action);
  if (events.empty()) {
    return false;
  }
  hint_.reset();
  pending_hint_ = {};
  presenter_.present_events(events);
  return true;
}

void PuzzleView::request_hint() {
  if (instance_host_.is_counted()) {
    host_.prompt_for_confirmation(tr("Show the next move?"),
                                  tr("A try with a hint earns no stars. You can play the puzzle again for them."),
                                  {.label = tr("Hint"), .icon = "hint", .on_activate = [this] { show_hint(); }});
  } else {
    show_hint();
  }
}

void PuzzleView::show_hint() {
  submit_action(MarkAssisted{});
  if (const SolverResult result = solve_puzzle(get_game(), kImmediateHintNodeLimit);
      result.is_exhaustive || !result.solutions.empty()) {
    set_hint(result);
  } else if (!pending_hint_.valid()) {
    pending_hint_ =
        search_worker_.submit_task([game = get_game()](NetworkLoader& /*loader*/) { return solve_puzzle(game); });
  }
}

void PuzzleView::set_hint(const SolverResult& result) {
  hint_ = {result.get_first_move(), result.solutions.empty() ? 0 : std::ssize(result.solutions.front())};
  host_.play_sound("ui/hint"_sound);
}

// Undoing every move leaves no unfinished game under Recent games. Only a new game clears the assisted flag.
void PuzzleView::restart_puzzle() {
  Events last_events;
  if (!instance_.get_state().is_assisted && !is_won(get_game())) {
    for (Events events; !(events = instance_.apply_action(Undo{})).empty();) {
      last_events = std::move(events);
    }
  }
  if (instance_.get_state().is_assisted || get_game().move_count > 0) {
    host_.start_new_game(instance_host_.get_config());
  } else {
    presenter_.present_events(last_events);
  }
}

std::vector<ui::Button> PuzzleView::make_hud_buttons() {
  return {make_undo_button(),
          {.label = tr("Restart"),
           .icon = "restart",
           .shortcut = Command::restart,
           .on_activate = [this] { restart_puzzle(); }},
          {.label = tr("Hint"),
           .icon = "hint",
           .shortcut = Command::hint,
           .on_activate = [this] { request_hint(); },
           .is_enabled = !is_over(get_game())},
          make_select_button(),
          instance_host_.make_pause_button()};
}

ui::Button PuzzleView::make_undo_button() {
  return {.label = tr("Undo"),
          .icon = "undo",
          .shortcut = Command::undo,
          .on_activate = [this] { submit_action(Undo{}); },
          .is_enabled = get_game().move_count > 0 && !is_won(get_game()),
          .is_repeatable = true};
}

ui::Button PuzzleView::make_select_button() {
  const auto open_select_screen = [this] {
    const ProgressStore& progress = host_.get_progress();
    const int number = get_game().puzzle->number;
    const bool is_current = number > 0 && is_level_unlocked(progress, number);
    host_.push_screen(
        make_puzzle_select_screen(host_, library_, is_current ? number : find_next_level(progress, kPuzzleCount)));
  };
  return {.label = tr("Puzzles"), .icon = "list", .shortcut = Command::records, .on_activate = open_select_screen};
}

ui::Button PuzzleView::make_next_button() {
  const int next_number = get_game().puzzle->number + 1;
  return {.label = tr("Next puzzle"),
          .icon = "play",
          .on_activate = [this,
                          next_number] { host_.open_game({.mode = get_mode_id(Mode::puzzles), .level = next_number}); },
          .is_primary = true,
          .is_enabled =
              next_number > 1 && next_number <= kPuzzleCount && is_level_unlocked(host_.get_progress(), next_number)};
}

}  // namespace brolly::twenty48
