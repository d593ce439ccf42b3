#include "games/match3/ai/difficulty_curve.hpp"

#include <gmock/gmock.h>

#include <stop_token>

#include "games/match3/ai/level_difficulty.hpp"

namespace brolly::match3 {
namespace {

using testing::Contains;
using testing::HasSubstr;

TEST(DifficultyCurveTest, BuiltInLevelsMeetEveryRequirement) {
  EXPECT_THAT(list_curve_violations(measure_curve(BROLLY_ASSETS, Skill::casual, 200)), testing::IsEmpty());
}

TEST(DifficultyCurveTest, ReportsEachKindOfViolation) {
  std::vector<CurvePoint> curve(kLevelCount, {0.3});
  curve[29] = {0.2};
  curve[39].is_hard = true;
  const std::vector<std::string> violations = list_curve_violations(curve);
  for (const char* expected : {"level 8:", "level 61:", "level 30:", "level 41:", "attempts", "mean win rate"}) {
    EXPECT_THAT(violations, Contains(HasSubstr(expected)));
  }
  EXPECT_THAT(violations, testing::Not(Contains(HasSubstr("level 40:"))));
}

TEST(DifficultyCurveTest, StarScoresAreMedianWinningScores) {
  for (int level_number = 1; level_number <= kLevelCount; level_number += 11) {
    const Level level = load_level(BROLLY_ASSETS, level_number);
    for (const auto& [skill, star_score] :
         {std::pair{Skill::regular, level.metadata.star_scores[0]}, {Skill::expert, level.metadata.star_scores[1]}}) {
      EXPECT_NEAR(measure_difficulty(level, skill, 100).get_median_winning_score(), star_score, 0.15 * star_score)
          << level_number;
    }
  }
}

TEST(LevelDifficultyTest, MoveLimitIsPercentileOfAllGames) {
  const LevelDifficulty difficulty{.game_count = 4, .winning_move_counts = {5, 7, 9}};
  EXPECT_EQ(difficulty.find_move_limit(50), 7);
  EXPECT_EQ(difficulty.find_move_limit(51), 9);
  EXPECT_EQ(difficulty.find_move_limit(76), std::nullopt);
}

TEST(LevelDifficultyTest, StoppedTokenPlaysNoGame) {
  std::stop_source stop_source;
  stop_source.request_stop();
  const LevelDifficulty difficulty =
      measure_difficulty(load_level(BROLLY_ASSETS, 1), Skill::expert, 200, stop_source.get_token());
  EXPECT_EQ(difficulty.game_count, 0);
  EXPECT_EQ(difficulty.get_win_percent(), 0);
}

}  // namespace
}  // namespace brolly::match3
