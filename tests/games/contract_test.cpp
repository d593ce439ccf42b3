// What the app relies on, checked for every mode of every game in the registry.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/input_error.hpp"
#include "games/api/config_resolution.hpp"
#include "games/game_registry.hpp"
#include "support/headless_driver.hpp"
#include "support/random_actions.hpp"
#include "support/random_state.hpp"

namespace brolly::games {
namespace {

struct ContractTestParam {
  std::shared_ptr<GameDefinition> definition;
  std::string mode;
};

void PrintTo(const ContractTestParam& param, std::ostream* out) {
  *out << param.definition->get_info().id << ' ' << param.mode;
}

std::vector<ContractTestParam> list_all_modes() {
  std::vector<ContractTestParam> params;
  for (auto& owner : make_game_registry(BROLLY_ASSETS)) {
    const std::shared_ptr<GameDefinition> definition = std::move(owner);
    for (const ModeInfo& mode : definition->get_info().modes) {
      params.push_back({definition, mode.id});
    }
  }
  return params;
}

constexpr int kSeedCount = 4;
constexpr int kActionCount = 150;

/// A new instance with its own storage.
struct TestGame {
  TestGame(GameDefinition& definition, const GameConfig& config)
      : instance(definition.create_instance(config, storage)) {}

  [[nodiscard]] std::string pick_action(Random& random) const {
    return random.next_bool(1, 4) ? "bot" : test::make_random_action(*instance, random);
  }

  bool apply_line(const std::string& line) const {  // NOLINT(modernize-use-nodiscard): some tests only need the effect
    return line == "bot" ? instance->apply_bot_move({}) : instance->apply_text_action(split_tokens(line));
  }

  [[nodiscard]] Json get_state() const { return instance->serialise_state(); }

  InMemoryGameStorage storage;
  std::unique_ptr<AnyGameInstance> instance;
};

class GameContractTest : public testing::TestWithParam<ContractTestParam> {
 protected:
  static GameDefinition& get_definition() { return *GetParam().definition; }

  /// `seed` also selects the date, and one of the mode's sizes or levels.
  static GameConfig make_config(int seed) {
    std::vector<GameConfig> variants = list_variants(get_definition().get_info());
    std::erase_if(variants, [](const GameConfig& config) { return config.mode != GetParam().mode; });
    GameConfig config = Random{Seed(seed)}.pick_element(variants);
    config.seed = Seed(seed);
    return resolve_config(get_definition(), config, ProgressStore{},
                          parse_date("2027-01-01") + std::chrono::days{seed});
  }
};

TEST_P(GameContractTest, SameSeedAndActionsGiveTheSameStates) {
  for (int seed = 0; seed < kSeedCount; ++seed) {
    const TestGame first{get_definition(), make_config(seed)};
    const TestGame second{get_definition(), make_config(seed)};
    Random random{Seed(seed)};
    for (int index = 0; index < kActionCount; ++index) {
      const std::string line = first.pick_action(random);
      ASSERT_EQ(first.apply_line(line), second.apply_line(line));
      ASSERT_EQ(first.get_state(), second.get_state());
    }
  }
}

TEST_P(GameContractTest, SeedAloneChangesARandomDeal) {
  const auto play_with_seed = [](Seed seed) {
    GameConfig config = make_config(1);
    config.seed = seed;
    const TestGame game{get_definition(), config};
    for (int move = 0; move < 5; ++move) {
      game.apply_line("bot");
    }
    return test::remove_random_state(game.get_state());
  };
  EXPECT_EQ(play_with_seed(Seed{1}) != play_with_seed(Seed{2}),
            get_mode_info(get_definition().get_info(), GetParam().mode).has_random_deal);
}

// Restoring checks a state's invariants, so this also shows that no sequence of actions violates them.
TEST_P(GameContractTest, RestoringAfterEveryActionChangesNothing) {
  for (int seed = 0; seed < kSeedCount; ++seed) {
    const GameConfig config = make_config(seed);
    ASSERT_EQ(deserialise_config(get_definition().get_info(), dump_json_line(write_json(config))), config);
    const TestGame continuous{get_definition(), config};
    TestGame restored{get_definition(), config};
    Random random{Seed(seed)};
    for (int index = 0; index < kActionCount; ++index) {
      const std::string line = continuous.pick_action(random);
      restored.instance =
          deserialise_instance(get_definition(), config, dump_json_line(restored.get_state()), restored.storage)
              .value();
      ASSERT_EQ(continuous.apply_line(line), restored.apply_line(line)) << line;
      ASSERT_EQ(Json::diff(continuous.get_state(), restored.get_state()), Json::array()) << line;
      ASSERT_EQ(continuous.instance->get_status(), restored.instance->get_status());
    }
  }
}

TEST_P(GameContractTest, RejectedActionChangesNothing) {
  int rejected_count = 0;
  for (int seed = 0; seed < kSeedCount; ++seed) {
    const TestGame game{get_definition(), make_config(seed)};
    Random random{Seed(seed)};
    for (int index = 0; index < kActionCount; ++index) {
      const Json before = game.get_state();
      if (!game.apply_line(game.pick_action(random))) {
        ++rejected_count;
        ASSERT_EQ(game.get_state(), before);
      }
      ASSERT_EQ(game.get_state().at("score"), game.instance->get_status().score);
      ASSERT_EQ(game.get_state().at("over"), game.instance->get_status().is_over);
    }
  }
  EXPECT_GT(rejected_count, 0);
}

TEST_P(GameContractTest, NewInstanceIsNotStartedAndThrowsOnAnUnknownAction) {
  const TestGame game{get_definition(), make_config(0)};
  const GameStatus status = game.instance->get_status();
  EXPECT_FALSE(status.is_started || status.is_over || status.is_assisted);
  EXPECT_EQ(status.score, 0);
  EXPECT_THROW(game.apply_line("dance"), InputError);
}

TEST_P(GameContractTest, StateWithAnyValueCorruptedIsRejectedOrPlayable) {
  const GameConfig config = make_config(1);
  TestGame game{get_definition(), config};
  game.apply_line("bot");
  const Json valid_state = game.get_state();
  const Json values = valid_state.flatten();
  Random random;
  int rejected_count = 0;
  for (const auto& [path, value] : values.items()) {
    Json state = valid_state;
    state[Json::json_pointer{path}] = random.pick_element(std::vector<Json>{-1, 3, 1LL << 62, 0.5, "", nullptr, {{1}}});
    if (auto instance = deserialise_instance(get_definition(), config, dump_json_line(state), game.storage)) {
      game.instance = std::move(*instance);
      game.apply_line(test::make_random_action(*game.instance, random));
      EXPECT_GE(game.instance->get_status().score, 0) << path;
    } else {
      ++rejected_count;
    }
  }
  EXPECT_GT(rejected_count, 0);
}

TEST_P(GameContractTest, PausesAndResumesAfterARelaunch) {
  const std::string& game_id = get_definition().get_info().id;
  test::HeadlessDriver driver{{game_id, "--mode", GetParam().mode}};
  for (const char* key : {"Space", "Left", "Space", "Down", "Space", "Right"}) {
    driver.press_key(key);
    driver.advance_time(100ms);
  }
  driver.press_key("Escape");
  driver.advance_time(10s);
  EXPECT_TRUE(driver.has_text("Paused"));
  EXPECT_TRUE(driver.is_idle());
  const Json before = driver.get_state();
  driver.relaunch({game_id});
  EXPECT_EQ(Json::diff(before, driver.get_state()), Json::array());
}

INSTANTIATE_TEST_SUITE_P(AllModes, GameContractTest, testing::ValuesIn(list_all_modes()), [](const auto& test_info) {
  return test_info.param.definition->get_info().id + "_" + test_info.param.mode;
});

}  // namespace
}  // namespace brolly::games
