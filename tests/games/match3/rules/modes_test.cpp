#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "games/match3/rules/event_filters.hpp"
#include "games/match3/rules/match_detection.hpp"
#include "games/match3/test_boards.hpp"

namespace brolly::match3 {
namespace {

void apply_first_legal_swap(GameState& state) { apply_swap(state, list_legal_swaps(state.board).front()); }

TEST(LevelsModeTest, WinConvertsSpareMovesAndEarnsStars) {
  GameState state = make_level_state(kThreeFoxes, {{GoalKind::fox, 3}});
  const Events events = apply_swap(state, kCentreSwap);
  EXPECT_TRUE(state.is_over);
  EXPECT_EQ(
      std::ranges::count_if(
          events, [](const Event& event) { return is_notification(event, NotificationKind::spare_move_converted); }),
      9);
  EXPECT_EQ(get_star_count(state), 2);
}

TEST(LevelsModeTest, LastMoveEndsGameInWinOrLoss) {
  for (const int goal_amount : {3, 99}) {
    GameState state = make_level_state(kThreeFoxes, {{GoalKind::fox, goal_amount}}, 1);
    apply_swap(state, kCentreSwap);
    EXPECT_TRUE(state.is_over);
    EXPECT_EQ(is_won(state), goal_amount == 3);
  }
}

TEST(EndlessModeTest, NewStageAddsMovesAndOwlStageAddsOwl) {
  GameState state = make_state(kThreeFoxes);
  EXPECT_THAT(state.spawner.animal_kinds, testing::Not(testing::Contains(AnimalKind::owl)));
  state.stage = kOwlStage - 1;
  state.score = get_stage_target_score(state.stage) - 10;
  state.moves_remaining = 1;
  apply_swap(state, kCentreSwap);
  EXPECT_EQ(state.stage, kOwlStage);
  EXPECT_EQ(state.moves_remaining, kMovesPerStage);
  EXPECT_FALSE(state.is_over);
  EXPECT_THAT(state.spawner.animal_kinds, testing::Contains(AnimalKind::owl));
}

TEST(DailyModeTest, BoardsDifferAndGamesLast35Moves) {
  std::set<std::string> boards;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    GameState state = make_initial_state(Mode::daily, Seed{seed});
    boards.insert(format_board(state.board));
    while (!state.is_over) {
      apply_first_legal_swap(state);
    }
    EXPECT_EQ(state.move_count, 35);
  }
  EXPECT_EQ(boards.size(), 30);
}

TEST(DailyModeTest, BoardIsIndependentOfCompiler) {
  // Every build must generate the same board for a date. This is release 1.0.0's for 2027-03-10.
  EXPECT_EQ(format_board(make_initial_state(Mode::daily, hash_to_seed("match32027-03-10")).board),
            "_,c,c,b,a,b,a,_/c,f,g,e,f,e,c,b/f,f,c,e|,c|,c,f,f/f,c,a,f,a,c,c,f/"
            "_,_,e,b-#,b-#,f,_,_/f,a,b,a,c,c,g,f/f,c,e-#,g,c,e-#,f,f/e,f-#,c,c,a,a,b-#,b");
}

TEST(BlitzModeTest, EightMatchesWithinComboTimeoutStartSixSecondFever) {
  GameState state = make_initial_state(Mode::blitz, Seed{1});
  apply_first_legal_swap(state);
  advance_timers(state, {2s});
  EXPECT_EQ(state.timers.combo_count, 0);
  for (int index = 0; index < kFeverComboCount; ++index) {
    EXPECT_FALSE(state.timers.is_fever());
    advance_timers(state, {1999ms});
    apply_first_legal_swap(state);
  }
  advance_timers(state, {5999ms});
  EXPECT_TRUE(state.timers.is_fever());
  advance_timers(state, {1ms});
  EXPECT_FALSE(state.timers.is_fever());
}

TEST(BlitzModeTest, FeverSwapExplodesAndScoresDouble) {
  GameState state = make_state(kThreeFoxes, Mode::blitz);
  state.timers.fever_time_remaining = 1s;
  EXPECT_EQ(filter_first_step<PointsScored>(apply_swap(state, kCentreSwap)).at(0).points, 60);
  EXPECT_EQ(state.cleared_cells.at(0).size(), 9);
}

TEST(BlitzModeTest, RemainingSpecialsDetonateAtSixtySeconds) {
  GameState state = make_state({{{2, 3}, "a"}, {{3, 2}, "a"}, {{3, 4}, "a"}, {{6, 0}, "b-"}}, Mode::blitz);
  EXPECT_THAT(advance_timers(state, {59'999ms}), testing::ElementsAre(testing::VariantWith<TimeAdvanced>(testing::_)));
  advance_timers(state, {1ms});
  EXPECT_TRUE(state.is_over);
  EXPECT_THAT(state.cleared_cells.at(0).to_vector(),
              testing::AllOf(testing::SizeIs(7), testing::Each(testing::Field(&Cell::row, 6))));
  EXPECT_GE(state.score, 70);
  EXPECT_TRUE(advance_timers(state, {1ms}).empty());
}

TEST(AdvanceTimeTest, ResetsClearedCellsUnlessItExtendsPreviousAction) {
  for (const Mode mode : {Mode::blitz, Mode::endless}) {
    GameState state = make_state(kThreeFoxes, mode);
    apply_swap(state, kCentreSwap);
    const std::vector<CellSet> cleared_cells = state.cleared_cells;
    apply_rules(state, AdvanceTime{.elapsed = 1s, .extends_previous_action = true});
    EXPECT_EQ(state.cleared_cells, cleared_cells);
    apply_rules(state, AdvanceTime{1s});
    EXPECT_TRUE(state.cleared_cells.empty());
    EXPECT_FALSE(state.is_over);
  }
}

}  // namespace
}  // namespace brolly::match3
