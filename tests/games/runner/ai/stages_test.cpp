#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <string>
#include <tuple>

#include "core/input_error.hpp"
#include "core/level_progress.hpp"
#include "games/runner/ai/bot.hpp"
#include "games/runner/ai/solvability.hpp"
#include "games/runner/instance_fixture.hpp"

namespace brolly::runner {
namespace {

constexpr int kMaxStageTicks = ms_to_ticks(75'000);

TEST(StagesTest, EachIsSolvableAndBotEarnsEveryStarWithoutUpgrades) {
  for (int number = 1; number <= kStageCount; ++number) {
    SCOPED_TRACE(number);
    const Stage stage = load_stage(BROLLY_ASSETS, number);
    EXPECT_EQ(stage.district, kDistricts.at((number - 1) / kStagesPerDistrict));
    EXPECT_GE(stage.goals.ruby_count, 3);
    const GameState initial_state = make_stage_state(stage, Seed{1});
    EXPECT_EQ(find_unsolvable_tick(sample_course(initial_state, kMaxStageTicks), kGuaranteedTolerance), std::nullopt);
    const GameState state = simulate_with_bot(
        initial_state, kMaxStageTicks, get_bot_profile(Skill::expert),
        [](const GameState& /*state*/, const Event& event) { EXPECT_NE(event.kind, EventKind::respawned); });
    EXPECT_EQ(state.count_stars(), kMaxStarCount);
    EXPECT_GE(state.tick, ms_to_ticks(40'000));
  }
}

TEST(StagesTest, StarsAreIndependentAndRequireFinish) {
  GameState state = make_stage_state(load_stage(BROLLY_ASSETS, 1), Seed{1});
  state.stats[StatKind::style] = state.stage_goals.style_score;
  EXPECT_EQ(state.count_stars(), 0);
  state.x = state.course.finish_x.value();
  EXPECT_EQ(state.count_stars(), 2);
  --state.stats[StatKind::style];
  EXPECT_EQ(state.count_stars(), 1);
  state.stats[StatKind::rubies] = state.stage_goals.ruby_count;
  EXPECT_EQ(state.count_stars(), 2);
}

TEST(StagesTest, FinishRecordsStarsAndUnlocksNextStage) {
  const CourseSource source{Mode::stages, Seed{1}, load_stage(BROLLY_ASSETS, 1)};
  RecordingGameStorage storage;
  RunnerSharedState shared_state;
  RunnerInstance instance{{source.make_state({})}, source, {.mode = "stages", .level = 1}, storage, shared_state};
  EXPECT_FALSE(instance.get_status().is_ranked);
  EXPECT_EQ(instance.serialise_state().at("won"), false);
  while (instance.apply_bot_move({})) {
  }
  EXPECT_TRUE(instance.get_status().is_ranked);
  EXPECT_EQ(instance.serialise_state().at("won"), true);
  EXPECT_EQ(instance.serialise_state().at("stars"), 3);
  EXPECT_EQ(get_level_stars(storage.progress, 1), 3);
  EXPECT_TRUE(is_level_unlocked(storage.progress, 2));
}

TEST(StagesTest, ParserIgnoresFormattingAndReportsLineNumber) {
  const Stage stage = parse_stage("# A comment\r\nDistrict: Docks\r\n\r\nsegments: A Cable, a ruby\n planks # last\n");
  EXPECT_EQ(stage.district, District::docks);
  EXPECT_EQ(stage.segments.size(), 3U);
  EXPECT_EQ(stage.goals.ruby_count, 2);
  for (const char* line : {"pace", "pace: -1", "colour: red", "district: moon", "segments: moat", "segments: start"}) {
    EXPECT_THAT([&] { std::ignore = parse_stage(std::string{"name: Test\n"} + line); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("line 2")));
  }
  EXPECT_THROW(std::ignore = parse_stage("name: Test"), InputError);
}

}  // namespace

}  // namespace brolly::runner
