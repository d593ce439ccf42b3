#include <memory>
#include <utility>

#include "games/match3/renderer/booster_art.hpp"
#include "games/match3/rules/boosters.hpp"
#include "games/match3/rules/level_losses.hpp"
#include "games/match3/screens/extra_moves_screen.hpp"
#include "games/match3/screens/match3_view.hpp"

// The members of Match3View that select, use, offer and announce boosters.
namespace brolly::match3 {
namespace {

bool is_untargeted(std::optional<Booster> booster) {
  return booster == Booster::shuffle || booster == Booster::extra_moves;
}

/// Returns 1 or -1 if `gesture` selects the next or the previous booster, otherwise 0.
int get_booster_step(const Gesture& gesture) {
  if (is_command_gesture(gesture, Command::next) || is_command_gesture(gesture, Command::redo)) {
    return 1;
  }
  return is_command_gesture(gesture, Command::previous) || is_command_gesture(gesture, Command::undo) ? -1 : 0;
}

}  // namespace

bool Match3View::handle_booster_gesture(const Gesture& gesture) {
  const std::optional<Booster> selection = boosters_.get_selection();
  if (const int step = get_booster_step(gesture); step != 0 && has_boosters(state_)) {
    select_booster(boosters_.find_adjacent_booster(step));
    host_.play_sound(boosters_.get_selection() == selection ? "ui/refuse"_sound : "ui/focus"_sound);
    return true;
  }
  const auto* press = std::get_if<Press>(&gesture);
  const bool is_pointer_press = press != nullptr && press->position;
  if (is_untargeted(selection)) {
    if (is_select_command(gesture)) {
      use_untargeted_booster();
      return true;
    }
    if (is_pointer_press || std::holds_alternative<Swipe>(gesture)) {
      boosters_.set_selection(std::nullopt);
    }
  } else if (selection == Booster::net) {
    const std::optional<Cell> cell = input_handler_.find_target_cell(gesture, animation_.timeline, board_layout_);
    if (cell && !play_action(UseNet{*cell})) {
      host_.play_sound("ui/refuse"_sound);
    }
    // The net selects nothing, so no swap can start.
    return is_pointer_press || is_select_command(gesture);
  }
  return false;
}

void Match3View::select_booster(std::optional<Booster> booster) {
  goal_card_.dismiss();
  input_handler_.clear_selection();
  animation_.hint.reset();
  idle_time_ = {};
  boosters_.set_selection(booster);
}

void Match3View::use_untargeted_booster() {
  if (!play_action(boosters_.get_selection() == Booster::shuffle ? Action{UseShuffle{}} : Action{UseExtraMoves{}})) {
    host_.play_sound("ui/refuse"_sound);
  }
}

void Match3View::update_boosters() {
  if (state_.is_over || animation_.timeline.is_running() || animation_.banner.is_running()) {
    return;
  }
  if (!boosters_.get_unannounced_boosters().empty()) {
    const Booster booster = boosters_.announce_booster();
    animation_.banner.show_content(
        {get_booster_name(booster), tr("Booster earned!"), rgb(0x6650b8), get_booster_svg_name(booster)});
    host_.play_sound("match3/reward"_sound);
  } else if (is_awaiting_extra_moves(state_) && !is_animating() && !std::exchange(is_offering_extra_moves_, true)) {
    if (!boosters_.is_available(Booster::extra_moves)) {
      // The booster was spent in another game since this one was saved.
      play_action(Resign{});
      return;
    }
    host_.push_screen(std::make_unique<ExtraMovesScreen>(host_, state_, boosters_.get_stock()[Booster::extra_moves],
                                                         [this](const Action& action) {
                                                           is_offering_extra_moves_ = false;
                                                           play_action(action);
                                                         }));
  }
}

std::optional<BoosterBar> Match3View::make_booster_bar() {
  if (!has_boosters(state_)) {
    return std::nullopt;
  }
  BoosterBar bar = boosters_.make_bar();
  if (instance_host_.is_counted() && !state_.has_used_booster) {
    bar.warning = state_.mode == Mode::levels ? tr("A win then gives one star") : tr("Counts as a game with help");
  }
  bar.on_select = [this](std::optional<Booster> booster) { select_booster(booster); };
  if (is_untargeted(bar.selected_booster)) {
    bar.on_confirm = [this] { use_untargeted_booster(); };
  }
  return bar;
}

std::vector<Booster> Match3View::list_suggested_boosters() const {
  const bool should_suggest_boosters = goal_card_.get_visibility() > 0 && state_.level.number > 0 &&
                                       should_offer_help(host_.get_progress(), state_.level.number);
  return should_suggest_boosters ? boosters_.list_available_boosters() : std::vector<Booster>{};
}

}  // namespace brolly::match3
