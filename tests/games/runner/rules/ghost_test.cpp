#include <gmock/gmock.h>

#include <cstdlib>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "core/input_error.hpp"
#include "games/runner/instance_fixture.hpp"
#include "games/runner/run_setup.hpp"

namespace brolly::runner {
namespace {

constexpr int kTicksPerMove = ms_to_ticks(100);

struct PlayedRun {
  /// The player's height after each 100 ms move, indexed by move.
  std::vector<Length> heights{0};
  GameState final_state;
  games::GameConfig race_config;
};

/// The bot plays seed 1 until `bot_end_tick`, then the run continues without input. The instance is paused and restored
/// at the first press after every 60 moves.
PlayedRun play_run(RecordingGameStorage& storage, int bot_end_tick, const RunOptions& options = {}) {
  storage.step_log = {};
  RunnerSharedState shared_state;
  const CourseSource source{Mode::endless, Seed{1}};
  PlayedRun run{.final_state = source.make_state(options)};
  while (!run.final_state.is_over()) {
    RunnerInstance instance{
        {run.final_state}, source, make_seeded_config(source.mode, source.seed), storage, shared_state};
    const GameState& game = instance.get_state().game;
    for (int move = 0; !game.is_over() && (move < 60 || !game.player.is_button_down()); ++move) {
      if (game.tick < bot_end_tick) {
        instance.apply_bot_move({});
      } else {
        instance.apply_action(AdvanceTime{kBotMoveDuration});
      }
      run.heights.push_back(game.player.y);
    }
    instance.apply_action(Pause{});
    run.final_state = game;
    run.race_config = instance.get_race_context().make_race_config().value();
  }
  return run;
}

std::optional<Ghost> load_ghost(const games::GameConfig& config, RecordingGameStorage& storage) {
  storage.step_log = {};
  RunnerSharedState shared_state;
  const CourseSource source{Mode::endless, config.seed};
  return RunnerInstance{
      {source.make_state(make_run_options(config, storage.progress))}, source, config, storage, shared_state}
      .get_race_context()
      .ghost;
}

void expect_ghost_matches(const Ghost& ghost, const PlayedRun& run) {
  for (std::size_t move = 0; move + 2 < run.heights.size(); ++move) {
    ASSERT_EQ(ghost.recording.interpolate_sample(static_cast<double>(move * kTicksPerMove)).value().y,
              run.heights[move])
        << move;
  }
  EXPECT_FALSE(ghost.recording.interpolate_sample(static_cast<double>(run.heights.size() * kTicksPerMove)));
  EXPECT_EQ(ghost.distance_metres, run.final_state.stats[StatKind::metres]);
  EXPECT_EQ(ghost.style_score, run.final_state.stats[StatKind::style]);
}

TEST(GhostTest, BestRunOfCourseIsStoredAcrossPausesAndRestores) {
  RecordingGameStorage storage;
  play_run(storage, 1000);
  const PlayedRun expected = play_run(storage, 4000);
  play_run(storage, 2000);
  ASSERT_GT(expected.final_state.tick, 4000);
  expect_ghost_matches(load_ghost(make_seeded_config(Mode::endless, Seed{1}), storage).value(), expected);
}

TEST(GhostTest, BetterRunHasTheGreaterCounterByWhichAMergeChooses) {
  const std::string key = get_best_replay_key(make_seeded_config(Mode::endless, Seed{1})) + "/score";
  RecordingGameStorage short_run_storage;
  RecordingGameStorage long_run_storage;
  play_run(short_run_storage, 1000);
  play_run(long_run_storage, 2000);
  EXPECT_GT(short_run_storage.progress.get_counter(key), 0);
  EXPECT_GT(long_run_storage.progress.get_counter(key), short_run_storage.progress.get_counter(key));
}

TEST(GhostTest, OnlyAWonRaceIsCounted) {
  RecordingGameStorage rival_storage;
  const games::GameConfig config = play_run(rival_storage, 1000).race_config;
  for (const auto& [bot_end_tick, expected] : {std::pair{0, 0}, {4000, 1}}) {
    RecordingGameStorage storage;
    RunnerSharedState shared_state;
    const CourseSource source{Mode::endless, config.seed};
    RunnerInstance instance{
        {source.make_state(make_run_options(config, storage.progress))}, source, config, storage, shared_state};
    while (instance.get_state().game.tick < bot_end_tick && instance.apply_bot_move({})) {
    }
    instance.apply_action(AdvanceTime{1min});
    EXPECT_EQ(storage.progress.get_counter(counter::kRacesWon), expected);
    EXPECT_EQ(storage.progress.get_counter(counter::kExpertRacesWon), 0);
  }
}

TEST(GhostTest, StoredGhostOfAnotherCourseIsNotShown) {
  RecordingGameStorage storage;
  const std::string replay_text = play_run(storage, 1000).race_config.ghost.value();
  games::GameConfig other_start = make_seeded_config(Mode::endless, Seed{1});
  other_start.option = "docks";
  for (const games::GameConfig& config : {make_seeded_config(Mode::endless, Seed{2}), other_start}) {
    // The last is the format of release 1.0.0.
    for (const std::string& text : {std::string{}, replay_text, std::string{"0 2 4 6"}}) {
      storage.progress.set_string(get_best_replay_key(config), text);
      EXPECT_FALSE(load_ghost(config, storage)) << text;
    }
  }
}

TEST(GhostTest, RaceReplaysRunWithItsOpeningAndUpgrades) {
  RecordingGameStorage storage;
  const PlayedRun run = play_run(storage, 7200, {.has_tutorial_opening = true, .upgrade_levels = {{5, 4, 3, 2}}});
  EXPECT_LT(run.race_config.ghost->size(), 250U) << "a minute must fit in a chat message";

  RecordingGameStorage other_storage;
  other_storage.progress.update_counter_max(counter::get_upgrade_key(PowerUp::flock), 3);
  const RunOptions options = make_run_options(run.race_config, other_storage.progress);
  EXPECT_EQ(options, RunOptions{.has_tutorial_opening = true});
  const Ghost rival = load_ghost(run.race_config, other_storage).value();
  expect_ghost_matches(rival, run);

  GameState state = make_initial_state(Mode::endless, Seed{1}, options);
  EXPECT_EQ(rival.get_gap(state).metres, -rival.distance_metres);
  state = run.final_state;
  EXPECT_FALSE(rival.is_beaten_by(state));
  ++state.stats[StatKind::metres];
  EXPECT_EQ(rival.get_gap(state).metres, 1);
  EXPECT_TRUE(rival.is_beaten_by(state));
}

TEST(GhostTest, RaceRejectsInvalidGhostAndAnotherCourse) {
  RecordingGameStorage storage;
  games::GameConfig config = play_run(storage, 1000).race_config;
  config.seed = Seed{2};
  EXPECT_THAT([&] { std::ignore = load_ghost(config, storage); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("another course")));
  for (const char* text : {"", "wizard", "0.0.0.0.0.0.10.5.a!", "9.0.0.0.0.0.10.5.a", "0.0.0.0.0.0.999999.5.a"}) {
    config.ghost = text;
    EXPECT_THROW(std::ignore = load_ghost(config, storage), InputError) << text;
  }
}

TEST(GhostTest, BotRivalRidesAsTheBotAtThatSkill) {
  InstanceFixture fixture{Mode::endless, Seed{3}};
  while (fixture.instance.apply_bot_move({.skill = Skill::casual})) {
  }
  games::GameConfig config = make_seeded_config(Mode::endless, Seed{3});
  config.ghost = "casual";
  RecordingGameStorage storage;
  const Ghost rival = load_ghost(config, storage).value();
  EXPECT_EQ(rival.bot_skill, Skill::casual);
  EXPECT_EQ(rival.score, fixture.get_game().get_score());
}

}  // namespace

}  // namespace brolly::runner
