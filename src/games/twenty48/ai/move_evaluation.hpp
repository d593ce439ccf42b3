#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "core/time.hpp"
#include "games/twenty48/ai/expectimax.hpp"
#include "games/twenty48/ai/network_loader.hpp"
#include "games/twenty48/rules/board.hpp"

namespace brolly::twenty48 {

/// The search budget of hints, the review and autoplay. They share it, so a move has the same grade in all of them.
inline constexpr Duration kCoachSearchBudget = 350us;

enum class MoveGrade : std::uint8_t { best, good, weak, mistake, blunder };

[[nodiscard]] constexpr std::string_view get_name(MoveGrade grade) {
  constexpr std::array<std::string_view, 5> kNames{"best", "good", "weak", "mistake", "blunder"};
  return kNames[std::to_underlying(grade)];
}

/// The values of the four moves from one board, normalised to about 1 for a new game and 0 for a lost one.
struct MoveEvaluations {
  MoveValues values;

  /// Returns std::nullopt for an illegal move.
  [[nodiscard]] std::optional<float> get_value(Direction direction) const {
    return values[std::to_underlying(direction)];
  }
  /// Returns std::nullopt if no move is legal.
  [[nodiscard]] std::optional<Direction> get_best_move() const { return find_best_move(values); }
  /// Returns the legal moves by descending value.
  [[nodiscard]] std::vector<Direction> rank_legal_moves() const;
  [[nodiscard]] float get_best_value() const;
  /// Returns the best value minus the value of `direction`.
  [[nodiscard]] float get_regret(Direction direction) const;
  /// Returns the regret as a fraction of the best value.
  [[nodiscard]] float get_relative_regret(Direction direction) const;
  [[nodiscard]] MoveGrade get_grade(Direction direction) const;
};

/// Returns the coach's values. Searches as many nodes as a desktop CPU does in `search_budget`; the result is
/// deterministic. It evaluates 3x3 and 4x4 boards with the one network of `loader` that suits `board`, unless that
/// fails to load, and all others with HeuristicEvaluator.
[[nodiscard]] MoveEvaluations evaluate_board(const Board& board, NetworkLoader& loader,
                                             Duration search_budget = kCoachSearchBudget);

/// Returns the coach's best move, except on 4x4, where it searches with the bot's network. Returns std::nullopt if no
/// move is legal.
[[nodiscard]] std::optional<Direction> choose_expert_move(const Board& board, NetworkLoader& loader,
                                                          Duration search_budget);

/// Halves the tiles above the largest absent value, which preserves all slides and merges, until the tile sum is at
/// most `max_sum` or no value is absent. Returns std::nullopt if a tile then exceeds `max_sum`.
[[nodiscard]] std::optional<Board> scale_down_tiles(Board board, std::int64_t max_sum);

}  // namespace brolly::twenty48
