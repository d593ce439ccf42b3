#include "games/twenty48/ai/skill_players.hpp"

#include <gtest/gtest.h>

#include "games/twenty48/fixtures.hpp"
#include "games/twenty48/rules/move.hpp"

namespace brolly::twenty48 {
namespace {

Score compute_total_score(auto choose_move) {
  Score total_score = 0;
  for (int seed = 0; seed < 5; ++seed) {
    GameState state = make_classic_state(4, Seed(seed));
    while (const std::optional<Direction> direction = choose_move(state.board)) {
      apply_slide(state, *direction).value();
    }
    total_score += state.score;
  }
  return total_score;
}

TEST(SkillPlayersTest, CasualPrefersDownLeftRightUp) {
  EXPECT_EQ(choose_casual_move(parse_board(kCentreTileBoard)), Direction::down);
  EXPECT_EQ(choose_casual_move(parse_board("0,0,0/0,0,0/0,2,0")), Direction::left);
  EXPECT_EQ(choose_casual_move(parse_board("0,0,0/0,0,0/2,0,0")), Direction::right);
  EXPECT_EQ(choose_casual_move(parse_board("0,0,0/0,0,0/2,4,8")), Direction::up);
  EXPECT_EQ(choose_casual_move(parse_board("2,4,2/4,2,4/2,4,2")), std::nullopt);
}

TEST(SkillPlayersTest, RegularMergesTowardChosenCorner) {
  EXPECT_EQ(choose_regular_move(parse_board("0,0,0,0/0,0,0,0/2,0,0,0/64,32,32,4")), Direction::left);
  EXPECT_EQ(choose_regular_move(parse_board("4,32,32,64/0,0,0,2/0,0,0,0/0,0,0,0")), Direction::right);
}

TEST(SkillPlayersTest, RegularOutscoresCasual) {
  EXPECT_GT(compute_total_score(choose_regular_move), 3 * compute_total_score(choose_casual_move));
}

}  // namespace
}  // namespace brolly::twenty48
