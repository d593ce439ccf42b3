#include "games/twenty48/rules/serialisation.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "core/input_error.hpp"
#include "games/twenty48/fixtures.hpp"

namespace brolly::twenty48 {
namespace {

TEST(SerialisationTest, WritesFormat1Fields) {
  const InstanceState state{.game = make_state("512,0,0/0,2,0/0,0,0"), .is_assisted = true};
  const Json expected = Json::parse(R"({"mode": "classic", "board": [[512,0,0],[0,2,0],[0,0,0]], "score": 0, "moves": 0,
      "random": "1", "won": true, "over": false, "assisted": true, "celebrated": false})");
  EXPECT_EQ(write_json(state), expected);
  EXPECT_EQ(read_json<InstanceState>(expected), state);
  EXPECT_EQ(format_undo_entry({state.game, Direction::up}), "up 0 1 900010000");
}

TEST(SerialisationTest, RejectsInvalidState) {
  const InstanceState state{make_daily_state(Seed{3})};
  ASSERT_EQ(read_json<InstanceState>(write_json(state)), state);
  for (const char* patch :
       {R"({"board": [[3,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]})", R"({"board": [[2,0,0],[0,0,0],[0,0,0]]})",
        R"({"board": [[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]})", R"({"board": [[2,0,0,0],[0],[0],[0]]})",
        R"({"board": []})", R"({"board": 2})", R"({"score": -1})", R"({"moves": 181})", R"({"mode": "zen"})",
        R"({"random": "x"})", R"({"assisted": 1})", R"({"celebrated": null})"}) {
    Json json = write_json(state);
    json.merge_patch(Json::parse(patch));
    EXPECT_THROW((void)read_json<InstanceState>(json), InputError) << patch;
  }
}

}  // namespace
}  // namespace brolly::twenty48
