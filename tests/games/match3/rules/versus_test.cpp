#include <gmock/gmock.h>

#include "games/match3/rules/event_filters.hpp"
#include "games/match3/rules/stats.hpp"
#include "games/match3/test_boards.hpp"

namespace brolly::match3 {
namespace {

using testing::ElementsAre;

GameState make_versus_state(CellOverrides overrides, int player_index, std::optional<Skill> rival_skill = {}) {
  GameState state = make_three_fox_state(overrides, Mode::versus);
  state.versus = {rival_skill, player_index, {20, 20}};
  return state;
}

TEST(VersusTest, MoverCollectsOnlyOwnAnimalsAndTurnPasses) {
  GameState state = make_versus_state({}, 0);
  apply_swap(state, kCentreSwap);
  EXPECT_THAT(state.versus.remaining_counts, ElementsAre(17, 20));
  EXPECT_EQ(state.versus.current_player_index, 1);

  state = make_versus_state({}, 1);
  apply_swap(state, kCentreSwap);
  EXPECT_THAT(state.versus.remaining_counts, ElementsAre(20, 20));
  EXPECT_EQ(state.versus.current_player_index, 0);
  EXPECT_EQ(state.score, 0);
}

TEST(VersusTest, CreatingSpecialEarnsAnotherTurnAndDetonatingOneDoesNot) {
  GameState state = make_versus_state({{{3, 1}, "a"}}, 1);
  EXPECT_TRUE(has_notification(apply_swap(state, kCentreSwap), NotificationKind::extra_turn_earned));
  EXPECT_EQ(state.versus.current_player_index, 1);

  state = make_versus_state({{{2, 3}, "a-"}}, 1);
  apply_swap(state, kCentreSwap);
  EXPECT_EQ(state.versus.current_player_index, 0);
}

TEST(VersusTest, LastAnimalWinsAndRecordsRival) {
  GameState state = make_versus_state({}, 0, Skill::regular);
  state.versus.remaining_counts[0] = 2;
  ProgressStore progress;
  const Events events = apply_swap(state, kCentreSwap);
  record_stats(state, events, progress);
  EXPECT_TRUE(state.is_over);
  EXPECT_EQ(find_winner_index(state.versus), 0);
  EXPECT_EQ(progress.get_counter(counter::kRivalsBeaten), 1);
}

TEST(VersusTest, OnlyPlayersMovesAgainstRivalAreRecorded) {
  for (const int player_index : {0, 1}) {
    for (const std::optional<Skill> rival_skill : {std::optional{Skill::casual}, std::optional<Skill>{}}) {
      GameState state = make_versus_state({}, player_index, rival_skill);
      ProgressStore progress;
      const Events events = apply_swap(state, kCentreSwap);
      record_stats(state, events, progress);
      EXPECT_EQ(progress.get_counter(counter::kAnimalsCleared), player_index == 0 && rival_skill ? 3 : 0);
    }
  }
}

TEST(VersusTest, PlayersHaveDistinctAnimalsThatSpawn) {
  for (const char* id : {"casual", "regular", "expert", "friend"}) {
    const VersusState versus{parse_opponent_id(id)};
    const auto first = get_player_animals(versus, 0);
    const auto second = get_player_animals(versus, 1);
    EXPECT_THAT(get_versus_animal_kinds(versus), testing::IsSupersetOf({first[0], first[1], second[0], second[1]}))
        << id;
  }
}

}  // namespace
}  // namespace brolly::match3
