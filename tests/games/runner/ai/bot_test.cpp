#include "games/runner/ai/bot.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <ranges>
#include <tuple>
#include <vector>

namespace brolly::runner {
namespace {

constexpr int kMinuteTicks = ms_to_ticks(60'000);

TEST(BotTest, SurvivesTenMinutesFromEveryDistrictAndFinishesDaily) {
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    const GameState state = make_initial_state(Mode::endless, Seed{seed}, {kDistricts.at(seed % kDistrictCount)});
    EXPECT_FALSE(simulate_with_bot(state, 10 * kMinuteTicks).is_over()) << seed;
  }
  const GameState daily_state = simulate_with_bot(make_initial_state(Mode::daily, Seed{1}), 5 * kMinuteTicks);
  EXPECT_TRUE(daily_state.is_finished());
  EXPECT_EQ(daily_state.lives_left, kDailySpareLives);
  EXPECT_EQ(daily_state.get_score(), 2100 + daily_state.stats[StatKind::pence]);
}

TEST(BotTest, SurvivesFirstMinuteWith50MsJitter) {
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    EXPECT_FALSE(
        simulate_with_bot(make_initial_state(Mode::endless, Seed{seed}), kMinuteTicks, {.max_error_ms = 50}).is_over())
        << seed;
  }
}

TEST(BotTest, SkillsMeetTheirTargetsAndNoCauseDominates) {
  constexpr std::uint64_t kRunCount = 150;
  for (const auto& [skill, min_seconds, max_seconds] :
       {std::tuple{Skill::casual, 40, 70}, std::tuple{Skill::regular, 120, 180}}) {
    std::vector<std::int64_t> seconds;
    std::map<DeathCause, std::uint64_t> counts_by_cause;
    for (std::uint64_t seed = 1; seed <= kRunCount; ++seed) {
      const GameState state =
          simulate_with_bot(make_initial_state(Mode::endless, Seed{seed}), 10 * kMinuteTicks, get_bot_profile(skill));
      seconds.push_back(state.tick / kTicksPerSecond);
      ++counts_by_cause[state.player.death_cause];
    }
    std::ranges::sort(seconds);
    EXPECT_GE(seconds[kRunCount / 2], min_seconds);
    EXPECT_LE(seconds[kRunCount / 2], max_seconds);
    EXPECT_LE(std::ranges::max(counts_by_cause | std::views::values), kRunCount / 3);
  }
}

TEST(BotTest, FourHourRunHasBoundedStateAndExactDistance) {
  const GameState early_state = simulate_with_bot(make_initial_state(Mode::endless, Seed{9}), 5 * kMinuteTicks);
  const GameState late_state = simulate_with_bot(early_state, 240 * kMinuteTicks);
  ASSERT_FALSE(late_state.is_over());
  EXPECT_EQ(late_state.x - early_state.x, kMaxSpeed * 235 * kMinuteTicks);
  EXPECT_LE(
      late_state.course.roofs.capacity() + late_state.course.obstacles.capacity() + late_state.course.coins.capacity(),
      300U);
  EXPECT_EQ(late_state.course.zones.size(), kMaxZoneCount);
  EXPECT_LT(std::abs(late_state.player.y), metres(15));
}

}  // namespace

}  // namespace brolly::runner
