#include "games/twenty48/ai/game_analysis.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <ranges>

namespace brolly::twenty48 {
namespace {

/// The number of moves at the end of a lost game in which the board is taken as beyond repair.
constexpr std::size_t kEndgameMoveCount = 10;

/// Limits the weight of one move in the accuracy and in a habit's cost, which a fatal last move would dominate.
double limit_regret(float regret) { return std::min(regret, 0.3F); }

std::optional<Habit> find_habit(ReasonKind kind) {
  switch (kind) {
    using enum ReasonKind;
    case keeps_corner:
    case takes_corner:
    case opens_corner: return Habit::leaving_corner;
    case avoids_forced_move: return Habit::risking_forced_move;
    case avoids_spawn_behind:
    case locks_line:
    case keeps_line_locked: return Habit::unlocking_line;
    case extends_chain:
    case stays_near_corner:
    case groups_similar_tiles: return Habit::breaking_chain;
    case merges_chain:
    case merges_pair:
    case prepares_merge: return Habit::missing_merges;
    case avoids_loss:
    case frees_space:
    case avoids_trapped_tile: return Habit::crowding_board;
    case has_better_value:
    case has_similar_value:
    case is_only_move: break;
  }
  return std::nullopt;
}

}  // namespace

std::vector<EvaluatedMove> evaluate_steps(std::span<const UndoEntry> entries, NetworkLoader& loader,
                                          const std::stop_token& stop_token) {
  std::vector<EvaluatedMove> moves;
  for (const UndoEntry& entry : entries) {
    if (stop_token.stop_requested()) {
      break;
    }
    const MoveEvaluations evaluations = evaluate_board(entry.state.board, loader);
    moves.push_back({entry, evaluations, explain_move(entry.state.board, evaluations, entry.direction)});
  }
  return moves;
}

std::vector<EvaluatedMove> compute_best_line(GameState state, int move_count, NetworkLoader& loader) {
  std::vector<EvaluatedMove> moves;
  while (std::ssize(moves) < move_count && !is_over(state)) {
    const MoveEvaluations evaluations = evaluate_board(state.board, loader);
    const Direction direction = evaluations.get_best_move().value();
    moves.push_back({{state, direction}, evaluations, explain_move(state.board, evaluations, direction)});
    apply_slide(state, direction);
  }
  return moves;
}

void GameAnalysis::add_move(const EvaluatedMove& move) {
  moves_.push_back(move);
  played_regret_ += limit_regret(move.get_regret());
  const std::vector<Direction> legal_moves = move.evaluations.rank_legal_moves();
  for (const Direction direction : legal_moves) {
    random_regret_ += limit_regret(move.evaluations.get_regret(direction)) / static_cast<double>(legal_moves.size());
  }
}

int GameAnalysis::get_accuracy_percent() const {
  return random_regret_ > 0 ? static_cast<int>(std::max(0.0, 100 * (1 - played_regret_ / random_regret_))) : 100;
}

std::vector<std::size_t> GameAnalysis::find_key_moves(bool is_lost) const {
  std::vector<std::size_t> indices;
  for (std::size_t index = 0; index < moves_.size(); ++index) {
    const bool is_endgame = is_lost && index + kEndgameMoveCount >= moves_.size();
    if (moves_[index].get_grade() > MoveGrade::good && (!is_endgame || indices.empty())) {
      indices.push_back(index);
    }
  }
  if (indices.empty()) {
    return indices;
  }
  const auto get_regret = [this](std::size_t index) { return moves_[index].get_regret(); };
  std::ranges::stable_sort(indices, std::greater{}, get_regret);
  const auto costly_end = std::ranges::find_if(
      indices, [&](std::size_t index) { return get_regret(index) < get_regret(indices.front()) / 2; });
  const auto turning_point = std::min_element(indices.begin(), costly_end);
  std::rotate(indices.begin(), turning_point, turning_point + 1);
  indices.resize(std::min(indices.size(), kMaxKeyMoveCount));
  return indices;
}

std::optional<HabitCost> GameAnalysis::find_costliest_habit() const {
  std::map<Habit, HabitCost> costs;
  for (const EvaluatedMove& move : moves_) {
    if (const std::optional<Habit> habit = find_habit(move.reason.kind); habit && move.get_grade() > MoveGrade::good) {
      HabitCost& cost = costs.try_emplace(*habit, *habit).first->second;
      ++cost.move_count;
      cost.regret += limit_regret(move.get_regret());
    }
  }
  return costs.empty() ? std::nullopt
                       : std::optional{std::ranges::max(costs | std::views::values, {}, &HabitCost::regret)};
}

}  // namespace brolly::twenty48
