#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <set>

#include "games/match3/ai/bot.hpp"
#include "games/match3/renderer/hud_model.hpp"
#include "games/match3/rules/rules.hpp"

namespace brolly::match3 {
namespace {

int count_earned_stars(const HudModel& model) {
  return static_cast<int>(std::ranges::count(model.stars, true, &HudModel::Star::is_earned));
}

TEST(StarMeterTest, ShowsExactlyTheStarsOfTheResult) {
  std::set<int> final_star_counts;
  for (std::uint64_t seed = 1; seed <= 60; ++seed) {
    Level level = load_level(BROLLY_ASSETS, static_cast<int>(seed));
    if (seed % 3 == 0) {
      // The score passes both thresholds long before the level is won or lost.
      level.metadata.star_scores = {30, 60};
    }
    GameState state = make_initial_state(level, Seed{seed});
    HudModel model{state};
    const auto apply_action = [&](const Action& action) {
      for (const Event& event : apply_rules(state, action)) {
        model.apply_event(event, state);
      }
    };
    if (seed % 4 == 0) {
      apply_action(UseExtraMoves{});
    }
    while (!state.is_over) {
      ASSERT_EQ(count_earned_stars(model), 0) << "level " << seed;
      ASSERT_EQ(model.moves_remaining, state.moves_remaining);
      apply_action(choose_swap(state, Skill::casual).value());
    }
    EXPECT_EQ(count_earned_stars(model), get_star_count(state)) << "level " << seed;
    EXPECT_EQ(count_earned_stars(HudModel{state}), get_star_count(state)) << "restored level " << seed;
    final_star_counts.insert(get_star_count(state));
  }
  EXPECT_TRUE(final_star_counts.contains(0) && final_star_counts.contains(1) && final_star_counts.contains(3));
}

}  // namespace
}  // namespace brolly::match3
