#include "games/twenty48/puzzle_instance.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdint>
#include <format>
#include <limits>
#include <map>
#include <optional>

#include "games/twenty48/ai/move_evaluation.hpp"
#include "games/twenty48/ai/puzzle_solver.hpp"
#include "games/twenty48/rules/move.hpp"
#include "games/twenty48/screens/puzzle_view.hpp"

namespace brolly::twenty48 {
namespace {

constexpr std::int64_t kUnsolvableLength = std::numeric_limits<std::int64_t>::max();

/// Returns the length of the shortest solution that starts with each legal move of `state`, or kUnsolvableLength.
std::map<Direction, std::int64_t> compute_solution_lengths(const GameState& state) {
  std::map<Direction, std::int64_t> lengths;
  for (const Direction direction : kDirections) {
    if (GameState next = state; apply_slide(next, direction)) {
      const SolverResult result = solve_puzzle(next);
      const std::int64_t length =
          result.solutions.empty() ? kUnsolvableLength : 1 + std::ssize(result.solutions.front());
      lengths[direction] = is_won(next) ? 1 : length;
    }
  }
  return lengths;
}

}  // namespace

bool PuzzleInstance::apply_bot_move(const games::BotOptions& /*options*/) {
  const std::optional<Direction> direction = solve_puzzle(get_state().game).get_first_move();
  return direction && !apply_action(Slide{*direction}).empty();
}

Json PuzzleInstance::compute_hint_json() {
  const auto lengths = compute_solution_lengths(get_state().game);
  const auto [best_direction, min_length] =
      *std::ranges::min_element(lengths, {}, [](const auto& entry) { return entry.second; });
  Json grades = Json::object();
  for (const auto& [direction, length] : lengths) {
    const MoveGrade solvable_grade = length == min_length ? MoveGrade::best : MoveGrade::weak;
    grades[get_name(direction)] = get_name(length == kUnsolvableLength ? MoveGrade::blunder : solvable_grade);
  }
  return {{"best_direction", get_name(best_direction)},
          {"reason", min_length == kUnsolvableLength
                         ? "No solution is in sight, so undo a move."
                         : std::format("It starts a shortest solution, which ends with move {}.",
                                       get_state().game.move_count + min_length)},
          {"grades", grades}};
}

std::unique_ptr<games::GameView> PuzzleInstance::create_view(games::GameHost& host,
                                                             games::GameInstanceHost& instance_host) {
  return std::make_unique<PuzzleView>(*this, library_, get_search_worker(), host, instance_host);
}

}  // namespace brolly::twenty48
