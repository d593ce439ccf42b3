#include "games/runner/rules/stats.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "games/runner/instance_fixture.hpp"

namespace brolly::runner {
namespace {

using games::SaveMode;
using testing::Each;
using testing::ElementsAre;

TEST(StatsTest, StoresAndSavesOnlyEvery1800Ms) {
  InstanceFixture fixture;
  for (const char* line : {"press", "wait 100", "release", "wait 1690"}) {
    fixture.apply_line(line);
  }
  EXPECT_THAT(fixture.storage.save_modes, Each(SaveMode::defer));
  EXPECT_EQ(fixture.storage.progress.get_counter("total/jumps"), 0);
  EXPECT_TRUE(fixture.storage.step_log.read_steps(0, 1)->empty());

  fixture.storage.save_modes.clear();
  fixture.apply_line("wait 10");
  fixture.apply_line("wait 10");
  EXPECT_THAT(fixture.storage.save_modes, ElementsAre(SaveMode::overwrite, SaveMode::defer));
  EXPECT_EQ(fixture.storage.progress.get_counter("total/jumps"), 1);
  EXPECT_FALSE(fixture.storage.step_log.read_steps(0, 1)->empty());
}

TEST(StatsTest, PauseIsSavePoint) {
  InstanceFixture fixture;
  fixture.instance.apply_action(PressButton{});
  fixture.instance.apply_action(Pause{});
  EXPECT_THAT(fixture.storage.save_modes, ElementsAre(SaveMode::defer, SaveMode::overwrite));
  EXPECT_EQ(fixture.storage.progress.get_counter("best/jumps"), 1);
}

TEST(StatsTest, MissionCompletionIsSavePointOnce) {
  InstanceFixture fixture{Mode::endless, Seed{1}, "run metres 2"};
  for (int step = 0; step < 3; ++step) {
    fixture.apply_line("wait 200");
  }
  EXPECT_THAT(fixture.storage.save_modes, ElementsAre(SaveMode::defer, SaveMode::overwrite, SaveMode::defer));
  EXPECT_EQ(fixture.storage.progress.get_counter("missions"), 1);
}

TEST(StatsTest, CompletedMissionIsReplacedAtOnceInEveryModeWithMissions) {
  for (const Mode mode : {Mode::endless, Mode::daily}) {
    InstanceFixture fixture{mode, Seed{1}, "run coins 90\nrun metres 5\nrun jumps 90\ntotal metres 8"};
    const MissionTracker& tracker = fixture.instance.get_stats_recorder().get_mission_tracker();
    fixture.apply_line("wait 600");
    ASSERT_EQ(tracker.get_completed_missions().size(), 1U);
    EXPECT_EQ(tracker.get_mission_progress().at(1).mission, (Mission{StatKind::metres, false, 8}));
    EXPECT_EQ(tracker.get_mission_progress().at(1).value, 0);
    fixture.apply_line("wait 900");
    EXPECT_EQ(tracker.get_completed_missions().size(), 2U);
    EXPECT_EQ(tracker.get_mission_progress().size(), 2U);
    EXPECT_EQ(fixture.storage.progress.get_counter("missions"), 2);
  }
}

TEST(StatsTest, EnteringDistrictRecordsIt) {
  InstanceFixture fixture;
  while (fixture.get_game().get_district() == District::old_town) {
    ASSERT_FALSE(is_district_reached(fixture.storage.progress, District::market));
    ASSERT_TRUE(fixture.instance.apply_bot_move({}));
  }
  fixture.instance.apply_action(Pause{});
  EXPECT_TRUE(is_district_reached(fixture.storage.progress, District::market));
  EXPECT_FALSE(is_district_reached(fixture.storage.progress, District::docks));
}

TEST(StatsTest, DeathIsSavePoint) {
  InstanceFixture fixture;
  while (fixture.apply_line("wait 5")) {
  }
  EXPECT_EQ(fixture.storage.save_modes.back(), SaveMode::overwrite);
  EXPECT_EQ(fixture.storage.progress.get_counter("total/metres"), fixture.get_game().get_score());
}

TEST(StatsTest, BotMovesRecordDailyFinish) {
  InstanceFixture fixture{Mode::daily};
  while (fixture.instance.apply_bot_move({})) {
    ASSERT_EQ(fixture.storage.progress.get_counter("daily_finished"), fixture.get_game().is_finished() ? 1 : 0);
  }
  EXPECT_EQ(fixture.storage.progress.get_counter("daily_finished"), 1);
  EXPECT_EQ(fixture.storage.progress.get_counter("total/metres"), 2100);
}

TEST(StatsTest, ZenStoresOnlyItsDistance) {
  InstanceFixture fixture{Mode::zen, Seed{1}, "run metres 2"};
  fixture.apply_line("wait 5000");
  EXPECT_EQ(fixture.storage.progress.get_counter("zen_metres"), fixture.get_game().x / metres(1));
  EXPECT_EQ(fixture.storage.progress.get_counter("total/metres"), 0);
  EXPECT_EQ(fixture.storage.progress.get_counter("missions"), 0);
}

TEST(StatsTest, TotalMissionsAccumulateAcrossRunsAndRestores) {
  const auto missions = parse_missions("run coins 10\ntotal coins 15\nrun jumps 5\ntotal jumps 3");
  ProgressStore progress;
  // Starts or restores a run with `initial_coin_count`, and pauses it twice at `final_coin_count`.
  const auto play_run = [&](int initial_coin_count, int final_coin_count) {
    GameState state;
    state.stats[StatKind::coins] = state.stats[StatKind::jumps] = initial_coin_count;
    StatsRecorder recorder{state, std::nullopt, missions, progress};
    state.stats[StatKind::coins] = final_coin_count;
    state.stats[StatKind::jumps] = 4;
    recorder.record_stats(state, {{EventKind::paused}}, progress);
    recorder.record_stats(state, {{EventKind::paused}}, progress);
    return recorder.get_mission_tracker().get_mission_progress();
  };
  play_run(0, 4);
  EXPECT_EQ(play_run(4, 8)[1].value, 8);
  EXPECT_EQ(progress.get_counter("missions"), 0);

  EXPECT_EQ(play_run(0, 8)[0].value, 8);
  EXPECT_EQ(progress.get_counter("missions"), 1);
  EXPECT_EQ(progress.get_counter("total/coins"), 16);
  EXPECT_EQ(progress.get_counter("best/coins"), 8);
  const MissionTracker next_tracker{missions, progress, {}};
  EXPECT_TRUE(std::ranges::equal(next_tracker.get_mission_progress(),
                                 std::vector{missions[0], missions[2], missions[3]}, {}, &MissionProgress::mission));
  EXPECT_EQ(progress.get_counter("mission/total/jumps/3"), 0) << "a total counts only from its activation";
}

}  // namespace

}  // namespace brolly::runner
