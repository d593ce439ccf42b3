#include "games/twenty48/ai/move_evaluation.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "games/twenty48/ai/search_helpers.hpp"
#include "support/property.hpp"

namespace brolly::twenty48 {
namespace {

TEST(MoveEvaluationTest, EvaluatesExactlyTheLegalMovesDeterministically) {
  EXPECT_PROPERTY([](std::uint64_t seed) {
    Random random{Seed{seed}};
    Board board(random.next_bool(1, 2) ? 4 : random.next_int_in_range(3, 8));
    const int max_exponent = random.pick_element(std::array{4, 12, 17, 46});
    for (const Cell cell : board.get_cells()) {
      board[cell] = tile_from_exponent(random.next_int_in_range(0, max_exponent));
    }
    const MoveEvaluations evaluations = evaluate_board(board, get_shared_loader(), 100us);
    for (const Direction direction : kDirections) {
      RC_ASSERT(evaluations.get_value(direction).has_value() == can_slide(board, direction));
      RC_ASSERT(std::isfinite(evaluations.get_regret(direction)) && evaluations.get_regret(direction) >= 0);
    }
    RC_ASSERT(evaluations.values == evaluate_board(board, get_shared_loader(), 100us).values);
  });
}

TEST(MoveEvaluationTest, GradesImmediatelyLosingMoveAsBlunder) {
  NetworkLoader empty_loader("no-such-directory");
  for (NetworkLoader* loader : {&get_shared_loader(), &empty_loader}) {
    const MoveEvaluations evaluations = evaluate_board(parse_board(kBlunderBoard), *loader);
    EXPECT_EQ(evaluations.get_best_move(), Direction::down);
    EXPECT_EQ(evaluations.get_value(Direction::right), 0);
    EXPECT_EQ(evaluations.get_grade(Direction::right), MoveGrade::blunder);
  }
}

TEST(MoveEvaluationTest, KeepsCornerOnLargeBoard) {
  const Board board = parse_board("0,0,0,4,64,256/0,0,0,0,2,8/0,0,0,0,0,0/0,0,2,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0");
  const MoveEvaluations evaluations = evaluate_board(board, get_shared_loader());
  for (const Direction direction : kDirections) {
    const bool keeps_corner = direction == Direction::right || direction == Direction::up;
    EXPECT_EQ(evaluations.get_grade(direction) <= MoveGrade::good, keeps_corner) << get_name(direction);
  }
}

TEST(MoveEvaluationTest, ScalesTilesIntoTrainedRange) {
  EXPECT_EQ(scale_down_tiles(parse_board("1099511627776,1099511627776,65536,8/2,0,0,0/0,0,0,0/0,0,0,0"), 24'575),
            parse_board("8192,8192,4096,8/2,0,0,0/0,0,0,0/0,0,0,0"));
  EXPECT_EQ(scale_down_tiles(parse_board("256,128,32/0,0,0/0,0,2"), 383), parse_board("128,64,32/0,0,0/0,0,2"));
  EXPECT_FALSE(scale_down_tiles(parse_board("2,4,8/16,32,64/128,256,256"), 255));
}

}  // namespace
}  // namespace brolly::twenty48
