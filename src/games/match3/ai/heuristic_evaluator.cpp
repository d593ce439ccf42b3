#include "games/match3/ai/heuristic_evaluator.hpp"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <variant>

#include "core/overloaded.hpp"
#include "games/match3/rules/cubs.hpp"

namespace brolly::match3 {
namespace {

constexpr int kWinValue = 100'000;
constexpr int kGoalAnimalValue = 170;
constexpr int kGoalLayerValue = 260;
constexpr int kGoalSpecialValue = 700;
constexpr int kOtherLayerValue = 90;
constexpr int kEggRowValue = 260;
constexpr int kEggCollectedValue = 900;
constexpr int kCubStepValue = 400;
constexpr int kCubReunitedValue = 900;
constexpr int kExtraTurnValue = 400;
constexpr int kProximityBonus = 12;

/// Returns the value of `piece` as an undetonated special, or 0.
int get_special_value(const Piece& piece) {
  if (piece.kind == PieceKind::rainbow) {
    return 900;
  }
  if (piece.special == SpecialKind::none) {
    return 0;
  }
  return piece.special == SpecialKind::bomb ? 380 : 320;
}

Grid<int> compute_lane_depths(const Board& board, const Lanes& lanes) {
  Grid<int> depths{board.get_row_count(), board.get_column_count()};
  for (const Lane lane : lanes) {
    depths[lane.front()] = lane.front().row;
    for (const auto& [lower, upper] : lane | std::views::pairwise) {
      depths[upper] = depths[lower] - (board[upper].terrain == Terrain::burrow_entrance ? 1 : lower.row - upper.row);
    }
  }
  return depths;
}

}  // namespace

HeuristicEvaluator::HeuristicEvaluator(const GameState& state, const Lanes& lanes)
    : state_(state), proximity_bonuses_(state.board.get_row_count(), state.board.get_column_count()) {
  const Board& board = state.board;
  if (count_goal_items(board, GoalKind::egg) > 0) {
    egg_depths_ = compute_lane_depths(board, lanes);
    initial_egg_value_ = evaluate_egg_positions(board);
  }
  if (count_goal_items(board, GoalKind::cub) > 0) {
    mother_distances_ = compute_mother_distances(board);
  }
  std::ranges::remove_copy_if(state.goals, std::back_inserter(unmet_goals_), &Goal::is_met);
  // When no move hits a goal's egg or obstacle, prefer moves that change the cells around and below it.
  for (const Cell cell : board.get_cells()) {
    if (std::ranges::none_of(unmet_goals_, [&](const Goal& goal) {
          return goal.kind >= GoalKind::egg && has_goal_item(board[cell], goal.kind);
        })) {
      continue;
    }
    for (Cell other{std::max(0, cell.row - 1), 0}; other.row < board.get_row_count(); ++other.row) {
      for (other.column = cell.column - 1; other.column <= cell.column + 1; ++other.column) {
        if (board.contains(other)) {
          proximity_bonuses_[other] = kProximityBonus;
        }
      }
    }
  }
}

int HeuristicEvaluator::evaluate_move(const Events& events, const Board& result) const {
  int value = evaluate_egg_positions(result) - initial_egg_value_;
  for (const Event& event : events) {
    value += std::visit(
        Overloaded{
            [&](const CellHit& hit) { return evaluate_hit(hit); },
            [&](const SpecialCreated& created) {
              return get_special_value(created.piece) +
                     (has_non_animal_goal_item({created.piece}) ? kGoalSpecialValue : 0);
            },
            [](const EggCollected& collected) { return kEggCollectedValue + collected.cell.row * kEggRowValue; },
            [&](const CubMoved& moved) {
              return (mother_distances_[moved.from] - mother_distances_[moved.to]) * kCubStepValue;
            },
            [](const CubReunited&) { return kCubReunitedValue; },
            [](const PointsScored& scored) { return scored.points; },
            [](const auto&) { return 0; },
        },
        event);
  }
  return value + (state_.mode == Mode::versus ? evaluate_versus_turn(events) : evaluate_goals(events));
}

int HeuristicEvaluator::evaluate_egg_positions(const Board& board) const {
  int value = 0;
  for (const Cell cell : egg_depths_.get_cells()) {
    value += board[cell].piece.kind == PieceKind::egg ? egg_depths_[cell] * kEggRowValue : 0;
  }
  return value;
}

int HeuristicEvaluator::evaluate_versus_turn(const Events& events) const {
  VersusState versus = state_.versus;
  for (const Event& event : events) {
    apply_event(versus, event);
  }
  const int player_index = versus.current_player_index;
  const int collected_count =
      state_.versus.remaining_counts.at(player_index) - versus.remaining_counts.at(player_index);
  return collected_count * kGoalAnimalValue + (earns_extra_turn(events) ? kExtraTurnValue : 0) +
         (find_winner_index(versus) ? kWinValue : 0);
}

int HeuristicEvaluator::evaluate_goals(const Events& events) const {
  int value = 0;
  bool is_winning = !unmet_goals_.empty();
  for (const Goal& goal : unmet_goals_) {
    int delta = 0;
    for (const Event& event : events) {
      delta += get_goal_delta(event, goal.kind);
    }
    is_winning = is_winning && delta >= goal.remaining_count;
    if (goal.kind < GoalKind::egg) {
      value += std::min(delta, goal.remaining_count) * (is_animal(goal.kind) ? kGoalAnimalValue : kGoalSpecialValue);
    }
  }
  return value + (is_winning ? kWinValue : 0);
}

bool HeuristicEvaluator::has_non_animal_goal_item(const CellContent& content) const {
  return std::ranges::any_of(
      unmet_goals_, [&](const Goal& goal) { return !is_animal(goal.kind) && has_goal_item(content, goal.kind); });
}

int HeuristicEvaluator::evaluate_hit(const CellHit& hit) const {
  const CellContent& before = hit.before;
  // A hit in a lower row moves more pieces.
  int value = proximity_bonuses_[hit.cell] + hit.cell.row;
  if (before.piece.is_fixed()) {
    return value + (has_non_animal_goal_item(before) ? kGoalLayerValue : kOtherLayerValue);
  }
  if (before.mud_depth > 0 && has_non_animal_goal_item({{}, before.mud_depth})) {
    value += kGoalLayerValue;
  }
  return value - get_special_value(before.piece) / 4;
}

}  // namespace brolly::match3
