#include <gmock/gmock.h>

#include <set>

#include "games/match3/rules/boosters.hpp"
#include "games/match3/rules/endless_layout.hpp"
#include "games/match3/rules/match_detection.hpp"
#include "games/match3/test_boards.hpp"

namespace brolly::match3 {
namespace {

TEST(EndlessLayoutTest, EachWorldHasItsOwnValidLayout) {
  std::set<std::string> layouts;
  for (int world_index = 0; world_index < kWorldCount; ++world_index) {
    const Board layout = make_endless_layout(world_index);
    EXPECT_NO_THROW(validate_routes(layout));
    layouts.insert(format_board(layout));
  }
  EXPECT_EQ(layouts.size(), kWorldCount);
}

TEST(EndlessLayoutTest, TransferKeepsAnimalsAndDisplacedSpecials) {
  PieceSpawner spawner{Random{Seed{1}}, get_first_animal_kinds(6)};
  const Board board = transfer_pieces(make_board({{{0, 0}, "@"}, {{6, 6}, "a*"}, {{3, 3}, "g-"}, {{1, 1}, "v"}}),
                                      make_endless_layout(1), spawner);
  EXPECT_EQ(format_cell(board[{0, 0}]), "_");
  EXPECT_EQ(format_cell(board[{3, 3}]), "g-~~");
  EXPECT_EQ(count_goal_items(board, GoalKind::rainbow), 1);
  EXPECT_EQ(count_goal_items(board, GoalKind::bomb), 1);
  EXPECT_EQ(count_goal_items(board, GoalKind::vine), 0);
}

TEST(EndlessLayoutTest, ChangesWithWorldUnlessBoardIsCustom) {
  for (const int stage : {kStagesPerWorld - 1, kStagesPerWorld}) {
    for (const bool is_custom : {false, true}) {
      GameState state = is_custom ? make_state(kThreeFoxes) : make_initial_state(Mode::endless, Seed{1});
      state.board = make_board(kThreeFoxes);
      state.stage = stage;
      state.score = get_stage_target_score(stage) - 10;
      apply_swap(state, kCentreSwap);
      EXPECT_EQ(count_goal_items(state.board, GoalKind::mud) > 0, stage == kStagesPerWorld && !is_custom);
    }
  }
}

TEST(RelaxedEndlessTest, OutlastsMoveLimitAndHasNoExtraMoves) {
  GameState state = make_initial_state(Mode::endless, Seed{1}, std::nullopt, {.is_relaxed = true});
  while (state.stage <= kStagesPerWorld * kWorldCount) {
    ASSERT_FALSE(apply_swap(state, list_legal_swaps(state.board).at(0)).empty());
  }
  EXPECT_GT(state.move_count, kInitialMoveCount + state.stage * kMovesPerStage);
  EXPECT_FALSE(can_use_booster(state, Booster::extra_moves));
}

TEST(RelaxedEndlessTest, BoardWithoutSwappableAnimalsIsReplaced) {
  for (const bool is_relaxed : {false, true}) {
    GameState state = make_initial_state(Mode::endless, Seed{1}, parse_board("@ a _/_ _ _/_ _ b"), {is_relaxed});
    state.board[{0, 1}].piece = make_crate(3);
    apply_rules(state, UseNet{{2, 2}});
    EXPECT_EQ(state.is_over, !is_relaxed);
    EXPECT_EQ(has_legal_swap(state.board), is_relaxed);
  }
}

}  // namespace
}  // namespace brolly::match3
