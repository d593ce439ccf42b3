#include "games/twenty48/ai/game_analysis.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "games/twenty48/ai/chain.hpp"
#include "games/twenty48/ai/search_helpers.hpp"
#include "games/twenty48/ai/skill_players.hpp"

namespace brolly::twenty48 {
namespace {

using testing::ElementsAre;

double compute_mean_accuracy(const MoveChooser& choose_move, int game_count) {
  double sum = 0;
  for (int seed = 0; seed < game_count; ++seed) {
    sum += analyse_game(record_game(make_classic_state(4, Seed(seed)), choose_move, 500)).get_accuracy_percent();
  }
  return sum / game_count;
}

/// Each move is a choice between left, with the value 1, and right. Left is played if the regret is 0.
GameAnalysis make_analysis(const std::vector<std::pair<float, ReasonKind>>& regrets, int best_move_count = 0) {
  GameAnalysis analysis;
  for (const auto& [regret, kind] : regrets) {
    analysis.add_move({.entry = {{}, Direction::right}, .evaluations = {{1, 1 - regret}}, .reason = {.kind = kind}});
  }
  for (int i = 0; i < best_move_count; ++i) {
    analysis.add_move({.entry = {{}, Direction::left}, .evaluations = {{1, 0.5F}}});
  }
  return analysis;
}

TEST(GameAnalysisTest, AccuracyRanksSkill) {
  Random random;
  EXPECT_LT(compute_mean_accuracy([&](const Board&) { return random.pick_element(kDirections); }, 8), 20);
  const double casual_accuracy = compute_mean_accuracy(choose_casual_move, 8);
  EXPECT_THAT(casual_accuracy, testing::AllOf(testing::Ge(40), testing::Le(70)));
  EXPECT_GE(compute_mean_accuracy(choose_regular_move, 3), casual_accuracy + 15);
  const auto choose_coach_move = [](const Board& board) {
    return evaluate_board(board, get_shared_loader()).get_best_move();
  };
  EXPECT_GT(compute_mean_accuracy(choose_coach_move, 1), 95);
}

TEST(GameAnalysisTest, CoachKeepsEachCornerOnEverySize) {
  for (int size = kMinBoardSize; size <= kMaxBoardSize; ++size) {
    int position_count = 0;
    int lost_count = 0;
    for (const Cell corner : {Cell{0, 0}, Cell{0, size - 1}, Cell{size - 1, 0}, Cell{size - 1, size - 1}}) {
      GameState state{.board = Board(size), .random = Random{Seed(position_count)}};
      for (int offset = 0; offset < size; ++offset) {
        state.board[{corner.row, std::abs(corner.column - offset)}] = tile_from_exponent(size + 3 - offset);
      }
      state.board[{1, 1}] = Tile::two;
      for (const EvaluatedMove& move : compute_best_line(state, 100, get_shared_loader())) {
        const auto keeps_corner = [&](Direction direction) {
          Board board = move.entry.state.board;
          slide_tiles(board, direction);
          return has_max_tile_at(board, corner);
        };
        if (has_max_tile_at(move.entry.state.board, corner) &&
            std::ranges::any_of(move.evaluations.rank_legal_moves(), keeps_corner)) {
          ++position_count;
          lost_count += keeps_corner(move.entry.direction) ? 0 : 1;
        }
      }
    }
    EXPECT_GT(position_count, 200) << size;
    EXPECT_LT(lost_count, 0.03 * position_count) << size;
  }
}

TEST(GameAnalysisTest, AccuracyComparesRegretWithRandomPlay) {
  EXPECT_EQ(make_analysis({}).get_accuracy_percent(), 100);
  EXPECT_EQ(make_analysis({{0.5F, {}}}, 7).get_accuracy_percent(), 75);
  EXPECT_EQ(make_analysis({{0.5F, {}}}).get_accuracy_percent(), 0);
}

TEST(GameAnalysisTest, TurningPointIsEarliestCostlyMistake) {
  const std::vector<std::pair<float, ReasonKind>> regrets{
      {0.001F, {}}, {0.05F, {}}, {0.3F, {}}, {0.4F, {}}, {0.5F, {}}};
  EXPECT_THAT(make_analysis(regrets).find_key_moves(false), ElementsAre(2, 4, 3));
  EXPECT_THAT(make_analysis(regrets, 7).find_key_moves(true), ElementsAre(1));
  EXPECT_THAT(make_analysis({{0.9F, {}}}).find_key_moves(true), ElementsAre(0));
  EXPECT_THAT(make_analysis({{0.001F, {}}}).find_key_moves(false), ElementsAre());
}

TEST(GameAnalysisTest, CostliestHabitSumsRegretsOfRelatedReasons) {
  using enum ReasonKind;
  const HabitCost cost =
      make_analysis({{0.3F, frees_space}, {0.2F, keeps_corner}, {0.2F, takes_corner}, {0.9F, has_better_value}})
          .find_costliest_habit()
          .value();
  EXPECT_EQ(std::pair(cost.habit, cost.move_count), std::pair(Habit::leaving_corner, std::int64_t{2}));
  EXPECT_FALSE(make_analysis({{0.001F, keeps_corner}}).find_costliest_habit());
}

TEST(GameAnalysisTest, EvaluationEndsOnStopRequest) {
  const std::array entries{UndoEntry{make_state(kBlunderBoard), Direction::down}};
  std::stop_source stop_source;
  EXPECT_EQ(evaluate_steps(entries, get_shared_loader(), stop_source.get_token()).size(), 1U);
  stop_source.request_stop();
  EXPECT_TRUE(evaluate_steps(entries, get_shared_loader(), stop_source.get_token()).empty());
}

}  // namespace
}  // namespace brolly::twenty48
