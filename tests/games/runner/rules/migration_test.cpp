#include "games/runner/rules/migration.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <format>
#include <string_view>
#include <tuple>

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "games/runner/instance_fixture.hpp"
#include "games/runner/rules/serialisation.hpp"
#include "games/runner/run_setup.hpp"

namespace brolly::runner {
namespace {

/// The files are lines of `brolly sim` from release 1.0.0.
Json load_released_state(std::string_view mode) {
  return Json::parse(read_file(std::format(BROLLY_TESTS "/games/runner/saves/1.0.0-{}.json", mode), 1 << 20));
}

TEST(MigrationTest, ReleasedRunKeepsEveryFieldAndContinuesIntoNewDistricts) {
  for (const std::string_view mode : {"endless", "daily", "zen"}) {
    Json old_json = load_released_state(mode);
    const InstanceState state = read_saved_state(old_json);
    const Json fields = write_json(state).flatten();
    old_json.erase("generator");
    old_json.erase("accepted");
    for (const Json old_fields = old_json.flatten(); const auto& [path, value] : old_fields.items()) {
      EXPECT_EQ(fields.at(path), value) << mode << path;
    }

    RecordingGameStorage storage;
    storage.step_log.write_step(0, "0 0 24 50 ");
    RunnerSharedState shared_state;
    const CourseSource source{state.game.mode, state.game.seed};
    RunnerInstance instance{state, source, make_seeded_config(source.mode, source.seed), storage, shared_state};
    const GameState& game = instance.get_state().game;
    while (game.get_district() == District::old_town) {
      ASSERT_TRUE(instance.apply_bot_move({})) << mode;
      ASSERT_FALSE(game.is_respawning) << mode;
    }
    EXPECT_EQ(game.get_district(), District::market);
    EXPECT_EQ(read_saved_state(instance.serialise_state()), instance.get_state());
    EXPECT_FALSE(instance.get_race_context().make_race_config()) << "its course cannot be generated again";
  }
}

TEST(MigrationTest, ReleasedRunHasNoGhostOfTheNewCourse) {
  const InstanceState state = read_saved_state(load_released_state("endless"));
  InstanceFixture fixture{Mode::endless, state.game.seed};
  fixture.apply_line("wait 60000");
  const games::GameConfig config = make_seeded_config(Mode::endless, state.game.seed);
  ASSERT_NE(fixture.storage.progress.get_string(get_best_replay_key(config)), "");
  const RunnerInstance instance{state, {Mode::endless, config.seed}, config, fixture.storage, fixture.shared_state};
  EXPECT_FALSE(instance.get_race_context().ghost);
}

TEST(MigrationTest, RejectsInvalidReleasedState) {
  for (const char* key : {"generator", "mode", "course", "tally"}) {
    Json json = load_released_state("endless");
    json[key] = 3;
    EXPECT_THROW(std::ignore = read_saved_state(json), InputError) << key;
  }
  EXPECT_THROW(std::ignore = read_saved_state(Json::array()), InputError);
}

}  // namespace

}  // namespace brolly::runner
