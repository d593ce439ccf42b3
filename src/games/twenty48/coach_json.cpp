#include "games/twenty48/coach_json.hpp"

#include <nlohmann/json.hpp>

#include "games/twenty48/renderer/advice_text.hpp"

namespace brolly::twenty48 {

Json make_hint_json(const EvaluatedMove& best_move) {
  Json grades = Json::object();
  for (const Direction direction : best_move.evaluations.rank_legal_moves()) {
    grades[get_name(direction)] = get_name(best_move.evaluations.get_grade(direction));
  }
  return {{"best_direction", get_name(best_move.entry.direction)},
          {"reason", format_reason(best_move.reason).to_english()},
          {"grades", grades}};
}

Json make_review_json(const GameAnalysis& analysis, bool is_lost) {
  Json moves = Json::array();
  for (const EvaluatedMove& move : analysis.get_moves()) {
    moves.push_back({{"played_direction", get_name(move.entry.direction)},
                     {"best_direction", get_name(move.evaluations.get_best_move().value())},
                     {"grade", get_name(move.get_grade())},
                     {"reason", format_reason(move.reason).to_english()}});
  }
  const std::vector<std::size_t> key_move_indices = analysis.find_key_moves(is_lost);
  const std::optional<HabitCost> habit_cost = analysis.find_costliest_habit();
  return {{"accuracy", analysis.get_accuracy_percent()},
          {"turning_point_index", key_move_indices.empty() ? Json{} : Json(key_move_indices.front())},
          {"habit", habit_cost ? Json(get_habit_title(habit_cost->habit).to_english()) : Json{}},
          {"moves", moves}};
}

}  // namespace brolly::twenty48
