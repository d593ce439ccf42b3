// formats/N.db is a save as format N wrote it, and N.json is what every later release must read from it.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

#include "cli/program.hpp"
#include "core/files.hpp"
#include "games/api/config_resolution.hpp"
#include "games/game_registry.hpp"
#include "storage/saved_game_queries.hpp"
#include "storage/schema.hpp"
#include "support/headless_driver.hpp"
#include "support/started_games.hpp"

namespace brolly::test {
namespace {

/// `actual` may have additional fields.
void expect_json_contains(const Json& actual, const Json& expected) {
  for (const Json& change : Json::diff(expected, actual)) {
    EXPECT_EQ(change["op"], "add") << change;
  }
}

class SaveFormatTest : public testing::TestWithParam<int> {
 public:
  SaveFormatTest() { copy(get_fixture_path(".db"), directory / "brolly.db"); }

  static std::filesystem::path get_fixture_path(const std::string& extension) {
    return BROLLY_TESTS "/storage/formats/" + std::to_string(GetParam()) + extension;
  }

  TempDirectory directory;
  Json expected = Json::parse(read_file(get_fixture_path(".json"), 1 << 20));
};

TEST_P(SaveFormatTest, PreservesGamesRecordsAndProgress) {
  const HeadlessDriver driver{{"--data-dir", directory.get_path().string()}};
  for (const auto& definition : games::make_game_registry(BROLLY_ASSETS)) {
    const games::GameInfo& info = definition->get_info();
    Json states = Json::array();
    for (const storage::SavedGameRow& row : driver.get_store().read_blocking(load_started_games, info.id)) {
      games::InMemoryGameStorage game_storage;
      const games::GameConfig config = games::deserialise_config(info, row.descriptor.config_json).value();
      states.push_back(
          games::deserialise_instance(*definition, config, row.state, game_storage).value()->serialise_state());
    }
    expect_json_contains(states, expected["states"].value(info.id, Json::array()));
    const Json counters = expected["counters"].value(info.id, Json::object());
    for (const auto& counter : counters.items()) {
      EXPECT_EQ(driver.get_progress(info.id).get_counter(counter.key()), counter.value()) << counter.key();
    }
  }
  std::stringstream stream;
  const Arguments command{"records", "--data-dir", directory.get_path().string()};
  ASSERT_EQ(cli::run_program(command, BROLLY_ASSETS, {stream, stream, stream}), 0) << stream.str();
  expect_json_contains(Json::parse(stream), expected["records"]);
}

TEST_P(SaveFormatTest, PreservesSettingsAndUndoSteps) {
  HeadlessDriver driver{{"2048", "--size", "5", "--data-dir", directory.get_path().string()}};
  EXPECT_EQ(driver.get_settings().is_dark_theme, true);
  EXPECT_EQ(driver.get_settings().music_volume, 70);
  ASSERT_GT(driver.get_state()["moves"], 5);
  driver.press_keys(Arguments(50, "Z"));
  EXPECT_EQ(driver.get_state()["moves"], 0) << "the fixture binds undo to Z";
}

INSTANTIATE_TEST_SUITE_P(AllFormats, SaveFormatTest, testing::Range(1, storage::get_schema_version() + 1));

}  // namespace
}  // namespace brolly::test
