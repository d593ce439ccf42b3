#include "games/match3/ai/bot.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <ranges>

#include "games/match3/rules/event_filters.hpp"
#include "games/match3/rules/match_detection.hpp"
#include "games/match3/rules/scoring.hpp"
#include "games/match3/test_boards.hpp"

namespace brolly::match3 {
namespace {

TEST(BotTest, PrefersSwapThatAdvancesGoal) {
  const CellOverrides overrides{{{2, 3}, "a"},  {{3, 2}, "a"}, {{3, 4}, "a"},
                                {{0, 0}, "b~"}, {{0, 1}, "b"}, {{1, 2}, "b"}};
  const Swap corner_swap{{0, 2}, {1, 2}};
  EXPECT_EQ(find_best_swap(make_level_state(overrides, {{GoalKind::fox, 9}})), kCentreSwap);
  EXPECT_EQ(find_best_swap(make_level_state(overrides, {{GoalKind::chick, 9}})), corner_swap);
  EXPECT_EQ(find_best_swap(make_level_state(overrides, {{GoalKind::mud, 1}})), corner_swap);
}

TEST(BotTest, PrefersOwnAnimalsInVersus) {
  GameState state = make_three_fox_state({{{0, 0}, "b"}, {{0, 1}, "b"}, {{1, 2}, "b"}}, Mode::versus);
  state.versus.rival_skill = Skill::casual;
  EXPECT_EQ(find_best_swap(state), kCentreSwap);
  state.versus.current_player_index = 1;
  EXPECT_EQ(find_best_swap(state), (Swap{{0, 2}, {1, 2}}));
}

TEST(BotTest, SkillsNoticeThreeSixAndAllSwaps) {
  Level level = load_level(BROLLY_ASSETS, 5);
  level.animal_kinds = get_first_animal_kinds(4);
  int remaining_special_count = 0;
  int noticed_special_count = 0;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    const GameState state = make_initial_state(level, Seed{seed});
    const auto is_special = [&](Swap swap) { return creates_special(state.board, swap); };
    const std::vector<Swap> legal_swaps = list_legal_swaps(state.board);
    const std::vector<Swap> regular_swaps = list_noticed_swaps(state, Skill::regular);
    ASSERT_GE(regular_swaps.size(), 6);
    const auto extra_swaps = regular_swaps | std::views::drop(6);
    EXPECT_EQ(list_noticed_swaps(state, Skill::casual).size(), 3);
    EXPECT_EQ(list_noticed_swaps(state, Skill::expert), legal_swaps);
    EXPECT_TRUE(std::ranges::all_of(extra_swaps, is_special));
    noticed_special_count += static_cast<int>(extra_swaps.size());
    remaining_special_count += static_cast<int>(std::ranges::count_if(legal_swaps, is_special) -
                                                std::ranges::count_if(regular_swaps | std::views::take(6), is_special));
  }
  EXPECT_NEAR(static_cast<double>(noticed_special_count) / remaining_special_count, 0.5, 0.05);
}

TEST(BotTest, EachKindOfSpecialEarnsSimilarCreationPointsPerGame) {
  Level level{.layout = {8, 8, {make_animal(AnimalKind::any)}}, .move_limit = 30, .goals = {{GoalKind::fox, 999}}};
  std::map<int, int> totals_by_points;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    level.animal_kinds = get_first_animal_kinds(seed % 2 == 0 ? 5 : 6);
    for (GameState state = make_initial_state(level, Seed{seed}); !state.is_over;) {
      for (const auto& created :
           filter_events<SpecialCreated>(apply_swap(state, *choose_swap(state, Skill::regular)))) {
        totals_by_points[get_creation_points(created.piece)] += get_creation_points(created.piece);
      }
    }
  }
  ASSERT_EQ(totals_by_points.size(), 3);
  const auto [min_total, max_total] = std::ranges::minmax(totals_by_points | std::views::values);
  EXPECT_LT(max_total, min_total * 3 / 2);
}

}  // namespace
}  // namespace brolly::match3
