#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "games/twenty48/ai/move_evaluation.hpp"
#include "games/twenty48/ai/move_reason.hpp"
#include "games/twenty48/rules/move.hpp"

namespace brolly::twenty48 {

/// A move with the evaluations of all four moves from its state, and the reason for its grade.
struct EvaluatedMove {
  UndoEntry entry;
  MoveEvaluations evaluations;
  MoveReason reason;

  [[nodiscard]] float get_value() const { return evaluations.get_value(entry.direction).value_or(0); }
  [[nodiscard]] float get_regret() const { return evaluations.get_regret(entry.direction); }
  [[nodiscard]] MoveGrade get_grade() const { return evaluations.get_grade(entry.direction); }
};

/// Evaluates the move of each entry. After a stop request, returns those evaluated so far.
[[nodiscard]] std::vector<EvaluatedMove> evaluate_steps(std::span<const UndoEntry> entries, NetworkLoader& loader,
                                                        const std::stop_token& stop_token = {});

/// Returns the coach's next `move_count` moves from `state`, or fewer if the game ends.
[[nodiscard]] std::vector<EvaluatedMove> compute_best_line(GameState state, int move_count, NetworkLoader& loader);

/// A group of ReasonKind values that the same advice corrects.
enum class Habit : std::uint8_t {
  leaving_corner,
  risking_forced_move,
  unlocking_line,
  breaking_chain,
  missing_merges,
  crowding_board,
};

struct HabitCost {
  Habit habit{};
  /// The number of moves graded weak or worse with this habit, and the sum of their regrets.
  std::int64_t move_count = 0;
  double regret = 0;
};

/// Accumulates the evaluated moves of a game, in order from the first, and summarises them.
class GameAnalysis {
 public:
  static constexpr std::size_t kMaxKeyMoveCount = 3;

  void add_move(const EvaluatedMove& move);

  [[nodiscard]] const std::vector<EvaluatedMove>& get_moves() const { return moves_; }
  /// Compares the regret of the moves played with that of random legal moves on the same boards: 0 if it is as large or
  /// larger, and 100 if it is zero.
  [[nodiscard]] int get_accuracy_percent() const;
  /// Returns indices into get_moves() of moves graded weak or worse. The first is the turning point: the earliest move
  /// that cost at least half as much as the costliest. The costliest other moves follow it. If `is_lost`, the last
  /// moves are left out unless there are no others.
  [[nodiscard]] std::vector<std::size_t> find_key_moves(bool is_lost) const;
  [[nodiscard]] std::optional<HabitCost> find_costliest_habit() const;

 private:
  std::vector<EvaluatedMove> moves_;
  double played_regret_ = 0;
  double random_regret_ = 0;
};

}  // namespace brolly::twenty48
