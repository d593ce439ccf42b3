#include "games/match3/rules/action_resolver.hpp"

#include <algorithm>
#include <utility>
#include <variant>
#include <vector>

#include "games/match3/rules/boosters.hpp"
#include "games/match3/rules/endless_layout.hpp"
#include "games/match3/rules/match_detection.hpp"
#include "games/match3/rules/scoring.hpp"

namespace brolly::match3 {
namespace {

/// Each round of a finale can create specials, which the next round detonates.
constexpr int kMaxFinaleRounds = 4;
/// Vines stop spreading when only this many plain animals remain.
constexpr std::size_t kMinPlainAnimalCount = 12;

}  // namespace

void ActionResolver::resolve_swap(Swap swap, bool is_provisional) {
  make_cascade().resolve_move(swap);
  ++state_.move_count;
  if (counts_moves(state_)) {
    --state_.moves_remaining;
  } else if (state_.mode == Mode::blitz) {
    update_combo(swap.to);
  }
  update_score_and_goals();
  if (is_won(state_) || (state_.mode == Mode::daily && state_.moves_remaining == 0)) {
    resolve_finale();
    return;
  }
  spread_vine();
  if (state_.mode == Mode::versus) {
    end_turn();
    return;
  }
  advance_stages();
  state_.is_over =
      counts_moves(state_) && state_.moves_remaining == 0 && (!is_provisional || state_.mode != Mode::levels);
}

void ActionResolver::resolve_booster(Booster booster, const Action& action) {
  state_.has_used_booster = true;
  events_.emplace_back(BoosterUsed{booster});
  switch (booster) {
    case Booster::net: make_cascade().resolve_net(std::get<UseNet>(action).cell); break;
    case Booster::free_swap: make_cascade().resolve_free_swap(std::get<UseFreeSwap>(action).swap); break;
    case Booster::shuffle: shuffle(); break;
    case Booster::extra_moves: state_.moves_remaining += kExtraMoveCount; break;
  }
  update_score_and_goals();
  if (is_won(state_)) {
    resolve_finale();
  } else {
    advance_stages();
  }
}

void ActionResolver::resolve_finale() {
  state_.is_over = true;
  events_.emplace_back(Notification{NotificationKind::finale_started});
  for (; state_.moves_remaining > 0; --state_.moves_remaining) {
    convert_spare_move();
  }
  for (int round = 0; round < kMaxFinaleRounds && has_uncaged_special(); ++round) {
    make_cascade().detonate_all_specials();
  }
}

void ActionResolver::finish() {
  update_score_and_goals();
  if (has_legal_swap(state_.board) || shuffle()) {
    return;
  }
  if (state_.is_relaxed) {
    replace_board({state_.board.get_row_count(), state_.board.get_column_count(), {make_animal(AnimalKind::any)}});
  }
  state_.is_over = !state_.is_relaxed || !(has_legal_swap(state_.board) || shuffle());
}

Cascade ActionResolver::make_cascade() {
  return {state_.board, lanes_, &state_.spawner, events_, state_.timers.is_fever()};
}

bool ActionResolver::shuffle() {
  const bool is_shuffled = shuffle_board(state_.board, state_.spawner);
  if (is_shuffled) {
    events_.emplace_back(BoardShuffled{state_.board});
  }
  return is_shuffled;
}

void ActionResolver::update_score_and_goals() {
  for (; processed_event_count_ < events_.size(); ++processed_event_count_) {
    const Event& event = events_[processed_event_count_];
    // In Versus, the score is that of player 0.
    if (const auto* scored = std::get_if<PointsScored>(&event);
        scored != nullptr && state_.versus.current_player_index == 0) {
      state_.score += scored->points;
    }
    if (state_.mode == Mode::versus) {
      apply_event(state_.versus, event);
    }
    for (Goal& goal : state_.goals) {
      apply_event(goal, event);
    }
  }
}

void ActionResolver::update_combo(Cell cell) {
  BlitzTimers& timers = state_.timers;
  if (timers.is_fever()) {
    return;
  }
  if (timers.combo_count > 0) {
    events_.emplace_back(PointsScored{cell, timers.combo_count * kComboPoints});
  }
  timers.combo_time_remaining = kComboTimeout;
  if (++timers.combo_count == kFeverComboCount) {
    timers = {.time_remaining = timers.time_remaining, .fever_time_remaining = kFeverDuration};
    events_.emplace_back(Notification{NotificationKind::fever_started});
  }
}

void ActionResolver::advance_stages() {
  const int previous_stage = state_.stage;
  while (state_.mode == Mode::endless && state_.score >= get_stage_target_score(state_.stage)) {
    state_.moves_remaining += counts_moves(state_) ? kMovesPerStage : 0;
    if (++state_.stage == kOwlStage) {
      state_.spawner.animal_kinds = get_first_animal_kinds(kAnimalKinds.size());
    }
    state_.world_index = get_stage_world_index(state_.stage);
    events_.emplace_back(Notification{NotificationKind::stage_cleared});
  }
  if (state_.has_changing_layout && state_.world_index != get_stage_world_index(previous_stage)) {
    replace_board(make_endless_layout(state_.world_index));
  }
}

void ActionResolver::replace_board(Board layout) {
  emit_event(state_.board, events_, BoardReplaced{transfer_pieces(state_.board, std::move(layout), state_.spawner)});
}

void ActionResolver::end_turn() {
  state_.is_over = find_winner_index(state_.versus).has_value();
  if (!state_.is_over) {
    events_.emplace_back(
        Notification{earns_extra_turn(events_) ? NotificationKind::extra_turn_earned : NotificationKind::turn_passed});
  }
}

/// Unless the move removed a vine, a vine replaces a random adjacent plain animal.
void ActionResolver::spread_vine() {
  const Board& board = state_.board;
  if (count_goal_items(board, GoalKind::vine) == 0 ||
      std::ranges::any_of(events_, [](const Event& event) { return get_goal_delta(event, GoalKind::vine) > 0; })) {
    return;
  }
  const auto plain_cells = find_cells(board, &Piece::is_plain_animal);
  std::vector<VineSpread> candidates;
  for (const Cell cell : plain_cells) {
    for (const Direction direction : kDirections) {
      if (const Cell source = get_neighbour(cell, direction);
          board.contains(source) && has_goal_item(board[source], GoalKind::vine)) {
        candidates.push_back({source, cell});
      }
    }
  }
  if (!candidates.empty() && plain_cells.size() > kMinPlainAnimalCount) {
    emit_event(state_.board, events_, state_.spawner.random.pick_element(candidates));
  }
}

void ActionResolver::convert_spare_move() {
  events_.emplace_back(Notification{NotificationKind::spare_move_converted});
  Random& random = state_.spawner.random;
  Cell cell{state_.board.get_row_count() / 2, state_.board.get_column_count() / 2};
  if (const auto plain_cells = find_cells(state_.board, &Piece::is_plain_animal); !plain_cells.empty()) {
    cell = random.pick_element(plain_cells);
    const SpecialKind special = random.next_bool(1, 2) ? SpecialKind::row : SpecialKind::column;
    emit_event(state_.board, events_, PieceUpgraded{cell, make_animal(state_.board[cell].piece.animal, special)});
  }
  events_.emplace_back(PointsScored{cell, kSpareMovePoints});
}

bool ActionResolver::has_uncaged_special() const {
  return std::ranges::any_of(
      state_.board, [](const CellContent& content) { return content.piece.is_special() && !content.piece.is_caged; });
}

}  // namespace brolly::match3
