#include "games/match3/rules/boosters.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <tuple>

#include "games/match3/rules/booster_stock.hpp"
#include "games/match3/rules/event_filters.hpp"
#include "games/match3/rules/level_losses.hpp"
#include "games/match3/rules/match_detection.hpp"
#include "games/match3/rules/stats.hpp"
#include "games/match3/test_boards.hpp"

namespace brolly::match3 {
namespace {

GameState make_unwinnable_level_state(int move_limit) {
  return make_level_state(kThreeFoxes, {{GoalKind::fox, 999}}, move_limit);
}

void record_action(GameState state, const Action& action, ProgressStore& progress) {
  const Events events = apply_rules(state, action);
  record_stats(state, events, progress);
}

TEST(BoosterTest, NetRemovesPieceWithAllItsLayers) {
  for (const char* token : {"g", "3", "v", "g#"}) {
    GameState state = make_three_fox_state({{{6, 0}, token}});
    const auto hits = filter_first_step<CellHit>(apply_rules(state, UseNet{{6, 0}}));
    EXPECT_THAT(hits, testing::Each(testing::Field(&CellHit::cell, Cell{6, 0})));
    EXPECT_EQ(hits.back().after.piece.kind, PieceKind::empty) << token;
    EXPECT_EQ(state.moves_remaining, kInitialMoveCount);
  }
}

TEST(BoosterTest, NetDetonatesSpecial) {
  GameState state = make_three_fox_state({{{6, 0}, "g-#"}});
  apply_rules(state, UseNet{{6, 0}});
  EXPECT_EQ(state.cleared_cells.at(0).size(), 7);
}

TEST(BoosterTest, InvalidTargetChangesNothing) {
  const GameState initial_state =
      make_three_fox_state({{{0, 0}, "o"}, {{0, 1}, "_"}, {{0, 2}, "k"}, {{6, 6}, "m"}, {{2, 2}, "a"}});
  for (const Action& action : std::vector<Action>{
           UseNet{{0, 0}}, UseNet{{0, 1}}, UseNet{{0, 2}}, UseNet{{6, 6}}, UseNet{{7, 0}}, UseNet{{0, -1}},
           UseFreeSwap{{{0, 2}, {0, 3}}}, UseFreeSwap{{{5, 0}, {5, 2}}}, UseFreeSwap{{{2, 2}, {2, 3}}}, Resign{}}) {
    GameState state = initial_state;
    EXPECT_TRUE(apply_rules(state, action).empty());
    EXPECT_EQ(state, initial_state);
  }
}

TEST(BoosterTest, FreeSwapNeedsNoMatchAndDoesNotSpreadVines) {
  GameState state = make_three_fox_state({{{0, 0}, "g"}, {{6, 6}, "v"}});
  apply_rules(state, UseFreeSwap{{{0, 0}, {0, 1}}});
  EXPECT_EQ(format_cell(state.board[{0, 1}]), "g");
  EXPECT_EQ(count_goal_items(state.board, GoalKind::vine), 1);
  EXPECT_EQ(state.moves_remaining, kInitialMoveCount);
}

TEST(BoosterTest, ShufflePermutesAnimals) {
  GameState state = make_initial_state(Mode::endless, Seed{1});
  const Board board = state.board;
  apply_rules(state, UseShuffle{});
  EXPECT_NE(state.board, board);
  EXPECT_TRUE(std::ranges::is_permutation(state.board, board));
}

TEST(BoosterTest, BlitzDailyAndVersusRejectAll) {
  for (const Mode mode : {Mode::blitz, Mode::daily, Mode::versus}) {
    GameState state = make_state(kThreeFoxes, mode);
    for (const Action& action :
         std::vector<Action>{UseNet{{0, 0}}, UseFreeSwap{kCentreSwap}, UseShuffle{}, UseExtraMoves{}}) {
      EXPECT_TRUE(apply_rules(state, action).empty());
    }
  }
}

TEST(BoosterTest, WinAfterBoosterGivesOneStar) {
  GameState state = make_level_state(kThreeFoxes, {{GoalKind::fox, 3}});
  apply_rules(state, UseExtraMoves{});
  EXPECT_EQ(state.moves_remaining, 15);
  apply_swap(state, kCentreSwap);
  EXPECT_GT(state.score, state.level.star_scores[0]);
  EXPECT_EQ(get_star_count(state), 1);
}

TEST(BoosterTest, ExtraMovesRespectMaxMoveLimit) {
  EXPECT_TRUE(can_use_booster(make_unwinnable_level_state(195), Booster::extra_moves));
  EXPECT_FALSE(can_use_booster(make_unwinnable_level_state(196), Booster::extra_moves));
}

TEST(BoosterTest, ProvisionalLastMoveAwaitsExtraMovesOrResignation) {
  GameState state = make_unwinnable_level_state(1);
  apply_rules(state, ProvisionalSwap{kCentreSwap});
  ASSERT_TRUE(is_awaiting_extra_moves(state));
  EXPECT_TRUE(apply_swap(state, list_legal_swaps(state.board).front()).empty());
  EXPECT_TRUE(apply_rules(state, UseShuffle{}).empty());

  ProgressStore progress;
  record_action(state, UseExtraMoves{}, progress);
  EXPECT_EQ(get_loss_count(progress, 1), 0);
  record_action(state, Resign{}, progress);
  EXPECT_EQ(get_loss_count(progress, 1), 1);
}

TEST(BoosterStockTest, StartsWithInitialCountAndNeverGoesNegative) {
  ProgressStore progress;
  grant_booster(progress, Booster::shuffle, 3);
  for (int index = 0; index < 4; ++index) {
    spend_booster(progress, Booster::net);
  }
  EXPECT_THAT(get_booster_stock(progress).counts, testing::ElementsAre(0, 2, 5, 2));
  grant_booster(progress, Booster::net);
  EXPECT_EQ(get_booster_stock(progress)[Booster::net], 1);
}

TEST(BoosterStockTest, ThreeStarsAndHardLevelEachEarnOneBoosterOnce) {
  GameState state = make_level_state(kThreeFoxes, {{GoalKind::fox, 3}});
  state.level.star_scores = {1, 2};
  state.level.is_hard = true;
  ProgressStore progress;
  record_action(state, kCentreSwap, progress);
  record_action(state, kCentreSwap, progress);
  EXPECT_THAT(get_booster_stock(progress).counts, testing::ElementsAre(2, 3, 2, 3));
}

TEST(BoosterStockTest, EveryFifthEndlessStageEarnsOneUnlessRelaxed) {
  for (const auto& [stage, is_relaxed, is_earned] :
       {std::tuple{3, false, false}, {4, false, true}, {5, false, false}, {4, true, false}}) {
    GameState state = make_state(kThreeFoxes);
    state.stage = stage;
    state.score = get_stage_target_score(stage) - 10;
    state.is_relaxed = is_relaxed;
    ProgressStore progress;
    record_action(state, kCentreSwap, progress);
    EXPECT_EQ(get_booster_stock(progress) != get_booster_stock({}), is_earned) << stage;
  }
}

TEST(LevelLossTest, ThirdLossOffersHelpAndFifthUnlocksNextLevel) {
  ProgressStore progress;
  spend_booster(progress, Booster::net);
  spend_booster(progress, Booster::net);
  for (int loss_count = 1; loss_count <= 5; ++loss_count) {
    record_action(make_unwinnable_level_state(1), kCentreSwap, progress);
    EXPECT_EQ(should_offer_help(progress, 1), loss_count >= 3);
    EXPECT_EQ(get_booster_stock(progress)[Booster::net], loss_count >= 3 ? 1 : 0);
    EXPECT_EQ(can_skip_level(progress, 1), loss_count == 5);
    EXPECT_EQ(is_level_unlocked(progress, 2), loss_count == 5);
  }
  EXPECT_TRUE(is_level_unlocked(progress, 1));
  record_action(make_level_state(kThreeFoxes, {{GoalKind::fox, 3}}), kCentreSwap, progress);
  EXPECT_FALSE(should_offer_help(progress, 1));
}

}  // namespace
}  // namespace brolly::match3
