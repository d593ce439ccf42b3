#include "games/runner/rules/serialisation.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <array>
#include <tuple>
#include <utility>
#include <vector>

#include "core/input_error.hpp"
#include "games/runner/ai/bot.hpp"
#include "games/runner/instance_fixture.hpp"

namespace brolly::runner {
namespace {

TEST(SerialisationTest, WritesDocumentedFields) {
  InstanceFixture fixture;
  for (const char* line : {"wait 1005", "press", "wait 200"}) {
    fixture.apply_line(line);
  }
  Json json = fixture.instance.serialise_state();
  EXPECT_EQ(json["time_ms"], 1205);
  EXPECT_EQ(json["motion"], "airborne");
  EXPECT_NEAR(json["distance_m"].get<double>(), 11.4, 0.1);
  EXPECT_NEAR(json["height_m"].get<double>(), 1.9, 0.1);
  EXPECT_EQ(json["district"], "old-town");
  EXPECT_EQ(json["style_score"], 0);
  fixture.apply_line("wait 60000");
  json = fixture.instance.serialise_state();
  EXPECT_EQ(json["over"], true);
  EXPECT_EQ(json["cause"], "wall");
}

TEST(SerialisationTest, StatesRoundTripInEveryMode) {
  for (const Mode mode : {Mode::endless, Mode::zen, Mode::daily}) {
    InstanceFixture fixture{mode, Seed{4}};
    for (int move = 0; move < 1900; ++move) {
      if (mode == Mode::zen) {
        fixture.apply_line(std::array{"press", "wait 170", "release", "wait 170", "wait 170"}.at(move % 5));
      } else {
        fixture.instance.apply_bot_move({});
      }
      if (move % 13 == 0) {
        ASSERT_EQ(read_json<InstanceState>(fixture.instance.serialise_state()), fixture.instance.get_state()) << move;
      }
    }
  }
}

TEST(SerialisationTest, RejectsInvalidState) {
  InstanceFixture fixture;
  fixture.apply_line("wait 2000");
  const std::vector<std::pair<const char*, Json>> invalid_values{{"/x", -1},
                                                                 {"/x", 1e30},
                                                                 {"/tick", 1},
                                                                 {"/score", 9999},
                                                                 {"/motion", "dead"},
                                                                 {"/cause", "wall"},
                                                                 {"/mode", "flying"},
                                                                 {"/carried", true},
                                                                 {"/rescues_left", 1},
                                                                 {"/rider/gauge", -1},
                                                                 {"/rider/y", "high"},
                                                                 {"/course/roofs", Json::array()},
                                                                 {"/course/roofs/1/left", 0},
                                                                 {"/course/roofs/0/colour", 7},
                                                                 {"/generator/colours", {1, 1}},
                                                                 {"/generator/queued_segments", {"no such segment"}},
                                                                 {"/course/zones", Json::array()},
                                                                 {"/power_ups/flock/ticks_left", 9999},
                                                                 {"/course/coins", 3}};
  for (const auto& [path, value] : invalid_values) {
    Json json = fixture.instance.serialise_state();
    json.at(Json::json_pointer{path}) = value;
    EXPECT_THROW(std::ignore = read_json<InstanceState>(json), InputError) << path;
  }
}

std::optional<InstanceState> try_read_state(const Json& json) {
  try {
    return read_json<InstanceState>(json);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

TEST(SerialisationTest, StateWithAnyIntegerChangedIsRejectedOrStaysValidInPlay) {
  constexpr int kStartTick = 6000;
  Json json = write_json(InstanceState{simulate_with_bot(make_initial_state(Mode::daily, Seed{2}), kStartTick)});
  ASSERT_TRUE(try_read_state(json));
  int accepted_count = 0;
  int rejected_count = 0;
  const Json fields = json.flatten();
  for (const auto& [path, original] : fields.items()) {
    if (!original.is_number_integer()) {
      continue;
    }
    Json& field = json.at(Json::json_pointer{path});
    for (const std::int64_t value :
         {std::int64_t{-1}, std::int64_t{1000}, original.get<std::int64_t>() + 1, std::int64_t{1} << 40}) {
      field = value;
      const std::optional<InstanceState> state = try_read_state(json);
      ++(state ? accepted_count : rejected_count);
      if (state) {
        const InstanceState final_state{simulate_with_bot(state->game, kStartTick + ms_to_ticks(10'000))};
        EXPECT_EQ(try_read_state(write_json(final_state)), final_state) << path << " = " << value;
      }
    }
    field = original;
  }
  EXPECT_GT(accepted_count, 100);
  EXPECT_GT(rejected_count, 100);
}

}  // namespace

}  // namespace brolly::runner
