#include <gmock/gmock.h>

#include "games/match3/ai/bot.hpp"
#include "games/match3/match3_instance.hpp"
#include "games/match3/rules/booster_stock.hpp"
#include "games/match3/rules/stats.hpp"
#include "games/match3/test_boards.hpp"

namespace brolly::match3 {
namespace {

using games::SaveMode;
using testing::ElementsAre;

struct FakeProgressStore final : ProgressStore {
  void increment_counter(const std::string& key, std::int64_t amount) override {
    ++write_count;
    ProgressStore::increment_counter(key, amount);
  }
  void update_counter_max(const std::string& key, std::int64_t value) override {
    ++write_count;
    ProgressStore::update_counter_max(key, value);
  }

  int write_count = 0;
};

struct FakeGameStorage final : games::GameStorage {
  [[nodiscard]] StepLog& get_step_log() override { return step_log; }
  [[nodiscard]] ProgressStore& get_progress() override { return progress; }
  void save_game(SaveMode mode) override { save_modes.push_back(mode); }

  InMemoryStepLog step_log;
  FakeProgressStore progress;
  std::vector<SaveMode> save_modes;
};

class Match3InstanceTest : public testing::Test {
 protected:
  FakeGameStorage storage_;
  LevelLibrary levels_{BROLLY_ASSETS};
  LevelDocument editor_document_;
  Match3Instance instance_{make_state({{{2, 3}, "a"}, {{3, 2}, "a"}, {{3, 4}, "a"}, {{6, 0}, "b-"}}, Mode::blitz),
                           storage_, levels_, editor_document_};
};

TEST_F(Match3InstanceTest, AcceptedSwapRecordsStatsAndSaves) {
  EXPECT_TRUE(instance_.apply_text_action({"swap", "2", "3", "3", "3"}));
  EXPECT_GE(storage_.progress.get_counter(counter::kAnimalsCleared), 3);
  EXPECT_EQ(storage_.progress.get_counter(counter::kMaxBlitzScore), instance_.get_state().score);
  EXPECT_THAT(storage_.save_modes, ElementsAre(SaveMode::overwrite));
}

TEST_F(Match3InstanceTest, RejectedSwapWritesNothing) {
  EXPECT_TRUE(instance_.apply_action(Swap{{0, 0}, {0, 1}}).empty());
  EXPECT_EQ(storage_.progress.write_count, 0);
  EXPECT_TRUE(storage_.save_modes.empty());
}

TEST_F(Match3InstanceTest, AdvanceTimeSavesOnlyWhenDisplayedSecondChanges) {
  for (const Duration elapsed : {999ms, 1ms, 1ms}) {
    instance_.apply_action(AdvanceTime{elapsed});
  }
  EXPECT_THAT(storage_.save_modes, ElementsAre(SaveMode::defer, SaveMode::overwrite, SaveMode::defer));
  EXPECT_EQ(storage_.progress.write_count, 0);
}

TEST_F(Match3InstanceTest, TimeoutRecordsFinaleScoreAndSaves) {
  EXPECT_TRUE(instance_.apply_text_action({"wait", "60000"}));
  EXPECT_GE(storage_.progress.get_counter(counter::kMaxBlitzScore), 70);
  EXPECT_FALSE(instance_.apply_text_action({"wait", "1"}));
  EXPECT_THAT(storage_.save_modes, ElementsAre(SaveMode::overwrite));
}

TEST_F(Match3InstanceTest, BotMoveTakesThinkTimeAndKeepsClearedCells) {
  EXPECT_TRUE(instance_.apply_bot_move({}));
  EXPECT_EQ(instance_.get_state().timers.time_remaining, kBlitzDuration - kBotThinkTime);
  EXPECT_FALSE(instance_.get_state().cleared_cells.empty());
  EXPECT_GE(storage_.progress.get_counter(counter::kAnimalsCleared), 3);
}

TEST_F(Match3InstanceTest, BoosterIsSpentOnlyIfAcceptedAndRefusedWhenOutOfStock) {
  Match3Instance instance{make_state(kThreeFoxes), storage_, levels_, editor_document_};
  Match3Instance custom_instance{make_state(kThreeFoxes), storage_, levels_, editor_document_, true};
  EXPECT_TRUE(custom_instance.apply_text_action({"shuffle"}));
  EXPECT_EQ(get_booster_stock(storage_.get_progress())[Booster::shuffle], kInitialBoosterCount);
  EXPECT_FALSE(instance.apply_text_action({"net", "9", "9"}));
  for (int index = 0; index < kInitialBoosterCount; ++index) {
    EXPECT_TRUE(instance.apply_text_action({"net", "0", "0"}));
  }
  EXPECT_FALSE(instance.apply_text_action({"net", "0", "0"}));
  EXPECT_TRUE(instance.get_status().is_assisted);
}

TEST_F(Match3InstanceTest, LevelWonWithBoosterCountsButSetsNoBest) {
  Match3Instance instance{make_level_state(kThreeFoxes, {{GoalKind::fox, 3}}), storage_, levels_, editor_document_};
  EXPECT_TRUE(instance.apply_text_action({"free-swap", "2", "3", "3", "3"}));
  EXPECT_FALSE(instance.get_status().is_assisted);
  EXPECT_FALSE(instance.get_status().is_ranked);
  EXPECT_EQ(get_level_stars(storage_.progress, 1), 1);
}

TEST_F(Match3InstanceTest, BotPlaysRivalAtRivalsSkill) {
  GameState expected = make_initial_state(Mode::versus, Seed{1}, std::nullopt, {.rival_skill = Skill::casual});
  Match3Instance instance{expected, storage_, levels_, editor_document_};
  while (instance.apply_bot_move({})) {
    apply_swap(expected, choose_swap(expected, is_rival_turn(expected) ? Skill::casual : Skill::expert).value());
  }
  EXPECT_TRUE(expected.is_over);
  EXPECT_EQ(instance.get_state(), expected);
}

}  // namespace
}  // namespace brolly::match3
