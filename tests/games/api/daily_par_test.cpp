#include "games/api/daily_par.hpp"

#include <gmock/gmock.h>

#include <array>
#include <cstdint>
#include <utility>

namespace brolly::games {
namespace {

TEST(DailyParTest, MedalNeedsItsScore) {
  const DailyPar par{{100, 200, 300}};
  EXPECT_EQ(par.find_medal(99), std::nullopt);
  EXPECT_EQ(par.find_medal(100), Medal::bronze);
  EXPECT_EQ(par.find_medal(299), Medal::silver);
  EXPECT_EQ(par.find_medal(300), Medal::gold);
}

TEST(DailyParTest, ParsesOnlyThreeAscendingScores) {
  const DailyPar par{{100, 200, 300}};
  EXPECT_EQ(DailyPar::parse_text(par.format_text()), par);
  for (const char* text : {"", "1 2", "1 2 3 4", "1 1 2", "3 2 1", "0 1 2", "1 2 x"}) {
    EXPECT_EQ(DailyPar::parse_text(text), std::nullopt) << text;
  }
}

TEST(DailyParTest, OneOutlierAtEachEndChangesNothing) {
  const DailySimulation simulate = [](Seed, Skill skill, Seed player_seed) -> Score {
    if (std::to_underlying(player_seed) < 2) {
      return player_seed == Seed{0} ? 0 : 1'000'000;
    }
    return std::array{2000, 4000, 8000}.at(std::to_underlying(skill));
  };
  EXPECT_EQ(compute_daily_par(simulate, {}), (DailyPar{{1900, 3800, 7600}}));
}

TEST(DailyParTest, GoldIsAtLeastTheSecondHighestRegularScore) {
  const DailySimulation simulate = [](Seed, Skill skill, Seed player_seed) -> Score {
    return skill == Skill::regular ? 5000 + 1000 * static_cast<Score>(player_seed) : 4000;
  };
  EXPECT_EQ(compute_daily_par(simulate, {}), (DailyPar{{3800, 7600, 10'000}}));
}

TEST(DailyParTest, ScoresAreDistinctWhateverTheSkillsScore) {
  const DailySimulation simulate = [](Seed deal_seed, Skill skill, Seed) -> Score {
    const auto index = (std::to_underlying(deal_seed) >> (2U * std::to_underlying(skill))) % 4;
    return std::array{0, 60, 1100, 9000}.at(index);
  };
  for (std::uint64_t deal_index = 0; deal_index < 64; ++deal_index) {
    const DailyPar par = compute_daily_par(simulate, Seed{deal_index}).value();
    EXPECT_EQ(DailyPar::parse_text(par.format_text()), par) << par.format_text();
  }
}

TEST(DailyParTest, StopsOnRequest) {
  std::stop_source stop_source;
  stop_source.request_stop();
  EXPECT_EQ(compute_daily_par([](Seed, Skill, Seed) -> Score { return 1; }, {}, stop_source.get_token()), std::nullopt);
}

}  // namespace
}  // namespace brolly::games
