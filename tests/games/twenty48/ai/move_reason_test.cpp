#include "games/twenty48/ai/move_reason.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "games/twenty48/ai/search_helpers.hpp"
#include "support/property.hpp"

namespace brolly::twenty48 {
namespace {

using enum Direction;

struct ReasonCase {
  ReasonKind kind;
  Direction better;
  Direction worse;
  /// The reason is true of this board.
  const char* board;
  std::int64_t named_value;
  std::vector<Cell> cells;
  /// The reason is false of this similar board, on which both moves are also legal.
  const char* counterexample;
};

std::vector<ReasonCase> make_reason_cases() {
  using enum ReasonKind;
  return {
      {avoids_loss,
       down,
       right,
       kBlunderBoard,
       0,
       {{0, 3}, {1, 3}, {2, 3}},
       "1024,512,256,128/8,16,32,64/16,32,64,8/128,8,8,0"},
      {keeps_corner, down, up, "0,0,0,0/0,2,0,0/0,0,0,0/64,0,0,0", 64, {{3, 0}}, "2,0,0,0/4,2,0,0/8,0,0,0/64,0,0,0"},
      {takes_corner, left, up, "0,0,0,0/0,0,0,0/0,0,2,0/0,64,8,4", 64, {{3, 1}}, "0,0,0,0/0,0,0,0/0,0,2,0/2,64,8,4"},
      {opens_corner,
       up,
       right,
       "0,2,0,0/2,4,0,0/8,8,0,0/16,64,32,4",
       64,
       {{3, 1}},
       "0,0,0,0/2,4,0,0/8,8,0,0/16,64,32,4"},
      {avoids_forced_move,
       left,
       down,
       "2,0,0,0/4,0,0,0/4,4,0,0/128,32,8,0",
       128,
       {{3, 0}},
       "2,0,0,0/4,0,0,0/4,4,0,0/128,32,8,2"},
      {avoids_spawn_behind,
       down,
       up,
       "2,0,0,0/4,0,2,0/8,0,0,0/128,64,0,0",
       64,
       {{3, 1}},
       "2,4,0,0/4,8,2,0/8,2,0,0/128,64,0,0"},
      {merges_chain,
       left,
       down,
       "0,0,0,0/2,0,0,0/0,0,0,0/128,32,32,4",
       32,
       {{3, 1}, {3, 2}},
       "0,0,0,0/2,0,0,0/0,0,0,0/32,32,0,128"},
      {locks_line,
       down,
       left,
       "0,2,4,0/0,0,0,0/0,0,0,2/128,16,8,0",
       0,
       {{3, 0}, {3, 1}, {3, 2}, {2, 3}},
       "0,2,4,0/0,0,0,0/0,0,0,8/128,16,8,0"},
      {keeps_line_locked,
       left,
       down,
       "0,0,0,0/0,0,0,0/0,0,0,2/128,16,4,2",
       0,
       {{3, 0}, {3, 1}, {3, 2}, {3, 3}},
       "0,0,0,0/0,0,0,2/0,0,0,0/128,32,16,4"},
      {extends_chain,
       right,
       left,
       "0,0,0,0/0,0,0,0/0,2,8,0/128,64,32,16",
       0,
       {{2, 2}, {3, 0}, {3, 1}, {3, 2}, {3, 3}},
       "0,0,0,0/0,0,0,0/0,8,2,0/128,64,32,16"},
      {merges_pair,
       left,
       down,
       "0,0,0,0/16,16,0,0/0,0,0,0/128,64,8,2",
       16,
       {{1, 0}, {1, 1}},
       "0,0,0,0/0,16,32,0/0,0,0,0/128,64,8,2"},
      {prepares_merge,
       left,
       right,
       "0,0,0,0/0,0,0,0/0,2,0,64/128,64,32,4",
       64,
       {{2, 3}, {3, 1}},
       "0,0,0,0/0,0,0,0/0,2,0,16/128,64,32,4"},
      {frees_space,
       left,
       down,
       "0,0,0,0/2,2,4,4/0,0,0,0/128,64,32,16",
       0,
       {{1, 0}, {1, 1}, {1, 2}, {1, 3}},
       "0,0,0,0/0,2,4,2/0,0,0,0/128,64,32,16"},
      {avoids_trapped_tile,
       left,
       right,
       "0,0,0,0/0,0,0,0/0,0,8,0/128,64,32,2",
       0,
       {{3, 3}},
       "0,0,0,0/0,0,0,0/0,0,4,0/128,64,32,2"},
      {stays_near_corner,
       left,
       right,
       "0,0,0,0/0,0,0,0/0,2,0,0/128,64,32,16",
       0,
       {{2, 1}},
       "0,0,0,0/0,0,0,0/0,0,2,0/16,32,64,128"},
      {groups_similar_tiles,
       right,
       left,
       "0,0,0,0/0,0,0,0/0,2,0,0/128,64,32,16",
       0,
       {{2, 1}},
       "0,0,0,0/0,0,0,0/0,2,0,0/16,32,64,128"},
  };
}

TEST(MoveReasonTest, NamesEachReasonOnlyWhereItIsTrue) {
  for (const ReasonCase& test_case : make_reason_cases()) {
    SCOPED_TRACE(test_case.board);
    const Board board = parse_board(test_case.board);
    const Board counterexample = parse_board(test_case.counterexample);
    const MoveReason reason = compare_moves(board, test_case.better, test_case.worse);
    EXPECT_EQ(reason.kind, test_case.kind);
    EXPECT_EQ(get_value(reason.tile), test_case.named_value);
    EXPECT_THAT(reason.cells, testing::UnorderedElementsAreArray(test_case.cells));
    EXPECT_NE(compare_moves(board, test_case.worse, test_case.better).kind, test_case.kind);
    EXPECT_TRUE(can_slide(counterexample, test_case.better) && can_slide(counterexample, test_case.worse));
    EXPECT_NE(compare_moves(counterexample, test_case.better, test_case.worse).kind, test_case.kind);
  }
}

TEST(MoveReasonTest, ChainIsNotLongerThanOneAlongTheOtherEdge) {
  EXPECT_NE(compare_moves(parse_board("2,0,0,2/0,0,8,4/4,16,32,8/0,2,8,512"), right, up).kind,
            ReasonKind::extends_chain);
}

TEST(MoveReasonTest, NamesTheEdgeThatThePlayerHasChosen) {
  const MoveReason reason = compare_moves(parse_board("0,0,0,128/2,0,0,16/4,0,0,8/0,0,2,0"), right, up);
  EXPECT_EQ(std::pair(reason.kind, reason.home_edge), std::pair(ReasonKind::locks_line, right));
}

TEST(MoveReasonTest, FallsBackToTheValuesWithoutVisibleDifference) {
  const Board board = parse_board(kCentreTileBoard);
  EXPECT_EQ(explain_move(board, {{1, 1, 1, 1}}, left).kind, ReasonKind::has_similar_value);
  EXPECT_EQ(explain_move(board, {{1, 0.5, 0.5, 0.5}}, left).kind, ReasonKind::has_better_value);
  EXPECT_EQ(explain_move(parse_board("0,0,0/0,0,0/2,4,8"), {{{{}, {}, 1, {}}}}, up).kind, ReasonKind::is_only_move);
}

TEST(MoveReasonTest, ComparesLegalMovesAndHighlightsTiles) {
  EXPECT_PROPERTY([](std::uint64_t seed) {
    Random random{Seed{seed}};
    const Board board = make_random_board(random.next_int_in_range(3, 8), random.next_int_in_range(1, 8), random);
    const MoveEvaluations evaluations = evaluate_board(board, get_shared_loader(), 0us);
    for (const Direction direction : evaluations.rank_legal_moves()) {
      const MoveReason reason = explain_move(board, evaluations, direction);
      const bool is_good = evaluations.get_grade(direction) <= MoveGrade::good;
      RC_ASSERT((is_good ? reason.better_direction : reason.worse_direction) == direction);
      RC_ASSERT(can_slide(board, reason.better_direction) && can_slide(board, reason.worse_direction));
      RC_ASSERT(!reason.cells.empty() &&
                std::ranges::none_of(reason.cells, [&](Cell cell) { return board[cell] == Tile::none; }));
    }
  });
}

}  // namespace
}  // namespace brolly::twenty48
