#include "games/twenty48/rules/rules.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace brolly::twenty48 {
namespace {

/// Returns the events of `move`, which `state` has just played from a board whose largest tile was `previous_max_tile`.
Events complete_move(InstanceState& state, MoveResult move, Tile previous_max_tile) {
  Events events{MovePlayed{std::move(move)}};
  const Tile max_tile = state.game.board.get_max_tile();
  if (state.clock && max_tile > previous_max_tile && max_tile >= kMinSplitTile &&
      (state.clock->splits.empty() || max_tile > state.clock->splits.back().tile)) {
    events.emplace_back(SplitRecorded{state.clock->splits.emplace_back(max_tile, state.clock->elapsed)});
  }
  return events;
}

/// Has one overload for each alternative of Action.
struct ActionVisitor {
  InstanceState& state;
  UndoStack& undo_stack;

  Events operator()(const Slide& slide) const {
    const UndoEntry entry{state.game, slide.direction};
    std::optional<MoveResult> move = apply_slide(state.game, slide.direction);
    if (!move) {
      return {};
    }
    undo_stack.push_entry(entry);
    return complete_move(state, *std::move(move), entry.state.board.get_max_tile());
  }

  Events operator()(Undo /*action*/) const {
    const UndoStack::LookupResult entry = undo_stack.find_undo_entry(state.game);
    if (!entry) {
      return {};
    }
    state.game = entry->state;
    // A puzzle has no random tiles, so undo reveals nothing that a restart would not.
    state.is_assisted |= !state.game.puzzle;
    return {MoveUndone{replay_move(*entry)}};
  }

  Events operator()(Redo /*action*/) const {
    const UndoStack::LookupResult entry = undo_stack.find_redo_entry(state.game);
    return entry ? Events{MovePlayed{apply_slide(state.game, entry->direction).value()}} : Events{};
  }

  Events operator()(AdvanceClock advance) const {
    if (!is_clock_running(state) || advance.elapsed <= PlayTime{}) {
      return {};
    }
    state.clock->elapsed = std::min(state.clock->elapsed + advance.elapsed, kMaxPlayTime);
    return {ClockAdvanced{}};
  }

  Events operator()(RequestHint /*action*/) const {
    if (is_over(state.game)) {
      return {};
    }
    state.is_assisted = true;
    return {HintRequested{}};
  }

  Events operator()(const Rewind& rewind) const {
    if (rewind.target.move_count >= state.game.move_count) {
      return {};
    }
    state.game = rewind.target;
    state.is_assisted = true;
    return {Rewound{}};
  }

  Events operator()(MarkAssisted /*action*/) const {
    return std::exchange(state.is_assisted, true) ? Events{} : Events{MarkedAssisted{}};
  }

  Events operator()(AcknowledgeWin /*action*/) const {
    const Board& board = state.game.board;
    const bool has_winning_tile = board.get_max_tile() >= get_winning_tile(board.get_size());
    return !has_winning_tile || std::exchange(state.is_win_acknowledged, true) ? Events{} : Events{WinAcknowledged{}};
  }

  Events operator()(CompleteReview review) const { return {ReviewCompleted{review.accuracy_percent, review.game_id}}; }
};

}  // namespace

bool is_clock_running(const InstanceState& state) {
  return state.clock && state.game.move_count > 0 && !is_over(state.game);
}

Events apply_rules(InstanceState& state, UndoStack& undo_stack, const Action& action) {
  return std::visit(ActionVisitor{state, undo_stack}, action);
}

}  // namespace brolly::twenty48
