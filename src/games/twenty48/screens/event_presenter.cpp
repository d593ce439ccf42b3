#include "games/twenty48/screens/event_presenter.hpp"

#include <algorithm>
#include <optional>

#include "core/overloaded.hpp"
#include "games/twenty48/renderer/tile_renderer.hpp"
#include "games/twenty48/renderer/time_format.hpp"
#include "games/twenty48/rules/best_times.hpp"
#include "games/twenty48/screens/celebration.hpp"
#include "games/twenty48/screens/event_sounds.hpp"

namespace brolly::twenty48 {
namespace {

constexpr Duration kResultDelay = 700ms;
constexpr Duration kResultTransitionDuration = 220ms;
/// From this tile up, a new maximum has its own sound and particles.
constexpr Tile kMinMilestoneTile{7};

/// `board` must have `tile`.
Cell find_tile(const Board& board, Tile tile) {
  CellRange::Iterator cell = board.get_cells().begin();
  while (board[*cell] != tile) {
    ++cell;
  }
  return *cell;
}

Tile get_max_known_tile(const InstanceState& state) {
  const Board& board = state.game.board;
  return std::max(board.get_max_tile(), state.is_win_acknowledged ? get_winning_tile(board.get_size()) : Tile::none);
}

}  // namespace

EventPresenter::EventPresenter(const InstanceState& state, games::GameHost& host,
                               const games::GameInstanceHost& instance_host)
    : state_(state),
      host_(host),
      instance_host_(instance_host),
      animation_{.displayed_score = TweenedValue{static_cast<double>(state.game.score)},
                 .result_transition = TweenedValue{is_over(state.game) ? 1.0 : 0.0}},
      max_tile_(get_max_known_tile(state)) {
  if (state.game.mode == Mode::classic) {
    best_times_ = load_classic_best_times(host.get_progress(), state.game.board.get_size());
  }
}

void EventPresenter::present_events(const Events& events, bool is_fast_autoplay) {
  const Overloaded animate_event{[&](const MovePlayed& event) { present_move(event.move, is_fast_autoplay); },
                                 [this](const MoveUndone& event) {
                                   animation_.win_effects.shorten_banner();
                                   animation_.board.animate_undo(event.move);
                                   on_state_changed(0);
                                 },
                                 [this](const Rewound&) {
                                   animation_.board.animate_appearance();
                                   on_state_changed(0);
                                 },
                                 [](const auto&) {}};
  for (const Event& event : events) {
    if (const std::optional<Sound> sound = get_event_sound(event, is_fast_autoplay)) {
      host_.play_sound(*sound);
    }
    std::visit(animate_event, event);
  }
}

void EventPresenter::present_rejected_move(Direction direction) {
  animation_.win_effects.shorten_banner();
  animation_.board.animate_rejected_move(direction);
}

void EventPresenter::update(Duration elapsed) {
  animation_.advance(elapsed, host_.get_preferences());
  result_delay_.advance(elapsed);
  if (is_result_due()) {
    animation_.result_transition.set_target(1, kResultTransitionDuration);
  }
}

ui::RedrawDelay EventPresenter::get_redraw_delay() const {
  return std::min(animation_.get_redraw_delay(),
                  result_delay_.is_running() ? result_delay_.get_remaining() : ui::kNoRedraw);
}

bool EventPresenter::is_result_due() const {
  return is_over(state_.game) && !result_delay_.is_running() && !animation_.win_effects.is_running();
}

void EventPresenter::present_move(const MoveResult& move, bool is_fast_autoplay) {
  if (is_fast_autoplay) {
    animation_.board = {};
  } else {
    animation_.board.animate_move(move);
  }
  animation_.win_effects.shorten_banner();
  if (const Tile max_tile = state_.game.board.get_max_tile(); max_tile > max_tile_) {
    max_tile_ = max_tile;
    present_new_max_tile(max_tile);
  }
  on_state_changed(move.points);
}

void EventPresenter::present_new_max_tile(Tile tile) {
  const Board& board = state_.game.board;
  const Cell cell = find_tile(board, tile);
  if (const Tile winning_tile = get_winning_tile(board.get_size()); tile >= winning_tile) {
    host_.play_sound(get_fanfare_sound(get_exponent(tile) - get_exponent(winning_tile)));
    animation_.win_effects.show_banner(make_celebration(state_, cell, is_new_best_time(tile)), board.get_size(),
                                       host_.get_preferences());
  } else if (tile >= kMinMilestoneTile) {
    host_.play_sound("twenty48/milestone"_sound);
    animation_.win_effects.emit_particles(cell, tile, host_.get_preferences());
    if (is_new_best_time(tile)) {
      host_.show_toast(tr("New best time to {}: {}", format_tile(tile), format_time(state_.clock->elapsed)));
    }
  }
}

void EventPresenter::on_state_changed(Score points) {
  const GameState& game = state_.game;
  animation_.last_move_points = points;
  animation_.displayed_score.set_target(static_cast<double>(game.score),
                                        BoardAnimation::kMoveDuration - ui::kInitialTweenOffset);
  animation_.result_transition.set_target(0, kResultTransitionDuration);
  result_delay_ = is_over(game) ? Tween{kResultDelay} : Tween{};
}

bool EventPresenter::is_new_best_time(Tile tile) const {
  const std::optional<PlayTime> time = state_.clock ? find_split_time(state_.clock->splits, tile) : std::nullopt;
  return instance_host_.is_counted() && time && time < find_split_time(best_times_, tile);
}

}  // namespace brolly::twenty48
