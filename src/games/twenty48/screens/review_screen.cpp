#include "games/twenty48/screens/review_screen.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace brolly::twenty48 {
namespace {

constexpr Duration kMaxKeyRepeatInterval = 90ms;

}  // namespace

ReviewScreen::ReviewScreen(const GameState& state, const UndoStack& undo_stack, SearchWorker& search_worker,
                           games::GameHost& host, ActionCallback on_action)
    : host_(host),
      on_action_(std::move(on_action)),
      analyser_(state, undo_stack, search_worker, host),
      model_{.final_state = state, .analysis = analyser_.get_analysis(), .selected_index = state.move_count} {}

void ReviewScreen::draw(ui::DrawContext& context) {
  draw_review_screen(context, model_,
                     {.on_close = [this] { host_.pop_screen(); },
                      .on_select = [this](std::int64_t index) { select_move(index); },
                      .on_scrub = [this](int sign) { scrub_selection(sign); },
                      .on_rewind = [this] { rewind_to_selection(); }});
}

void ReviewScreen::handle_gesture(const Gesture& gesture) {
  if (const auto* scroll = std::get_if<Scroll>(&gesture)) {
    select_move(model_.selected_index + scroll->notch_count);
  }
}

void ReviewScreen::update(Duration elapsed) {
  time_since_scrub_ += elapsed;
  model_.animation.advance(host_.get_preferences().scale_animation_time(elapsed));
  const bool has_finished = analyser_.poll_analysis();
  for (const EvaluatedMove& move : model_.analysis.get_moves() | std::views::drop(model_.chart_percentages.size())) {
    model_.chart_percentages.push_back(100 * move.get_value());
  }
  if (has_finished) {
    finish_analysis();
  }
}

void ReviewScreen::finish_analysis() {
  const bool is_lost = has_no_moves(model_.final_state.board);
  model_.is_analysing = false;
  model_.key_move_indices = model_.analysis.find_key_moves(is_lost);
  model_.costliest_habit = model_.analysis.find_costliest_habit();
  if (const std::optional<CompleteReview> action = analyser_.make_completion_action()) {
    model_.chart_percentages.push_back(is_lost ? 0 : model_.chart_percentages.back());
    on_action_(*action);
  } else {
    host_.show_toast(tr_count("Only {} of this game’s moves is still stored.",
                              "Only {} of this game’s moves are still stored.", model_.get_evaluated_count()));
  }
  if (model_.get_selected_move() == nullptr && !model_.key_move_indices.empty()) {
    select_move(static_cast<std::int64_t>(model_.key_move_indices.front()));
  }
}

void ReviewScreen::select_move(std::int64_t index) {
  const std::int64_t evaluated_count = model_.get_evaluated_count();
  const std::int64_t max_index =
      evaluated_count == model_.final_state.move_count ? evaluated_count : evaluated_count - 1;
  if (max_index < 0) {
    return;
  }
  index = std::clamp<std::int64_t>(index, 0, max_index);
  const std::int64_t previous_index = std::exchange(model_.selected_index, index);
  if (index == previous_index + 1) {
    model_.animation.animate_move(replay_move(model_.analysis.get_moves()[previous_index].entry));
  } else if (index == previous_index - 1) {
    model_.animation.animate_undo(replay_move(model_.analysis.get_moves()[index].entry));
  } else if (index != previous_index) {
    model_.animation = {};
  }
}

void ReviewScreen::scrub_selection(int sign) {
  scrub_repeat_count_ = std::exchange(time_since_scrub_, 0ms) < kMaxKeyRepeatInterval ? scrub_repeat_count_ + 1 : 0;
  select_move(model_.selected_index + sign * (1 + scrub_repeat_count_ / 15 * (1 + model_.get_evaluated_count() / 500)));
}

void ReviewScreen::rewind_to_selection() {
  host_.pop_screen();
  on_action_(Rewind{model_.get_selected_state()});
}

}  // namespace brolly::twenty48
