#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>
#include <format>

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "games/runner/instance_fixture.hpp"
#include "games/runner/rules/rules.hpp"
#include "games/runner/rules/serialisation.hpp"
#include "support/property.hpp"

namespace brolly::runner {
namespace {

TEST(ActionsTest, ResultDoesNotDependOnHowTimeIsDivided) {
  EXPECT_PROPERTY([] {
    InstanceFixture undivided;
    InstanceFixture divided;
    for (const char* line : {"press", "release", "press", "release"}) {
      const int total_ms = *rc::gen::inRange(0, 1500);
      undivided.apply_line(std::format("wait {}", total_ms));
      for (int remaining_ms = total_ms; remaining_ms > 0;) {
        const int step_ms = std::min(remaining_ms, *rc::gen::inRange(1, 40));
        divided.apply_line(std::format("wait {}", step_ms));
        remaining_ms -= step_ms;
      }
      undivided.apply_line(line);
      divided.apply_line(line);
    }
    RC_ASSERT(undivided.get_game() == divided.get_game());
  });
}

TEST(ActionsTest, FinishedRunRejectsActions) {
  InstanceFixture fixture;
  fixture.apply_line("press");
  fixture.apply_line("wait 60000");
  const InstanceState expected = fixture.instance.get_state();
  ASSERT_TRUE(expected.game.is_over());
  for (const Action& action : std::vector<Action>{PressButton{}, ReleaseButton{}, AdvanceTime{1ms}, Pause{}}) {
    EXPECT_TRUE(fixture.instance.apply_action(action).empty()) << action.index();
  }
  EXPECT_FALSE(fixture.instance.apply_bot_move({}));
  EXPECT_EQ(fixture.instance.get_state(), expected);
}

TEST(ActionsTest, InvalidSyntaxThrows) {
  InstanceFixture fixture;
  for (const char* line :
       {"jump", "wait", "wait -1", "wait 1.5", "wait 1 2", "wait 86400001", "wait 99999999999999999999", "press 1"}) {
    EXPECT_THROW(fixture.apply_line(line), InputError) << line;
  }
}

TEST(ActionsTest, LongAdvanceReturnsBoundedEventsAndRunsEveryTick) {
  InstanceFixture fixture{Mode::zen};
  EXPECT_EQ(fixture.instance.apply_action(AdvanceTime{40min}).size(), kMaxEventCount);
  EXPECT_EQ(fixture.get_game().tick, ms_to_ticks(2'400'000));
}

TEST(ActionsTest, BotMoveAdvancesExactly100MsFromAnyTickFraction) {
  for (int start_ms = 0; start_ms < 25; ++start_ms) {
    InstanceFixture fixture;
    fixture.apply_line(std::format("wait {}", start_ms));
    ASSERT_TRUE(fixture.instance.apply_bot_move({}));
    EXPECT_EQ(fixture.instance.serialise_state()["time_ms"], start_ms + 100);
  }
}

TEST(ActionsTest, OnlyAcceptedActionResetsBotPlan) {
  InstanceFixture fixture;
  fixture.instance.apply_bot_move({});
  ASSERT_FALSE(fixture.apply_line("release"));
  EXPECT_NE(fixture.instance.get_state().bot_plan, BotPlan{});
  ASSERT_TRUE(fixture.apply_line("wait 0"));
  EXPECT_EQ(fixture.instance.get_state().bot_plan, BotPlan{});
}

TEST(ActionsTest, ReplaysEndInRecordedState) {
  int replay_count = 0;
  for (const auto& file : std::filesystem::directory_iterator{BROLLY_TESTS "/games/runner/replays"}) {
    const Json replay = Json::parse(read_file(file, 1 << 20));
    const Json& ending = replay["ending"];
    InstanceFixture fixture{parse_mode(ending["mode"].get<std::string>()),
                            parse_seed(ending["seed"].get<std::string>())};
    for (const std::string_view line : split(replay["actions"].get_ref<const std::string&>(), ';')) {
      ASSERT_TRUE(line.empty() || fixture.apply_line(line)) << file << line;
    }
    const Json actual = fixture.instance.serialise_state().flatten();
    const Json expected = ending.flatten();
    for (const auto& field : expected.items()) {
      EXPECT_EQ(actual.at(field.key()), field.value()) << file << field.key();
    }
    ++replay_count;
  }
  EXPECT_GT(replay_count, 0);
}

}  // namespace

}  // namespace brolly::runner
