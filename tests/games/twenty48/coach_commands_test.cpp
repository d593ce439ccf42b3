#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "core/direction.hpp"
#include "core/json.hpp"
#include "games/twenty48/fixtures.hpp"
#include "support/process.hpp"

namespace brolly::twenty48 {
namespace {

/// Runs `brolly COMMAND 2048` on `board`, and returns each line of its output.
std::vector<Json> run_coach_command(const std::string& command, const std::string& board, const std::string& input) {
  test::Process process{{BROLLY_PROGRAM, command, "2048", "--seed", "1", "--board", board}, input};
  EXPECT_EQ(process.wait_for_exit(), 0) << process.read_stderr();
  std::vector<Json> lines;
  for (const std::string output = process.read_stdout(); const auto line : std::views::split(output, '\n')) {
    if (!line.empty()) {
      lines.push_back(Json::parse(std::string_view{line}));
    }
  }
  return lines;
}

TEST(CoachCommandsTest, HintAndReviewGiveEachMoveTheSameGrade) {
  const std::string board = "4,0,0,0/8,0,0,2/16,2,2,0/128,16,4,0";
  const Json hint = run_coach_command("sim", board, "hint\n").at(1).at("hint");
  EXPECT_THAT(hint["grades"]["down"].get<std::string>(), testing::AnyOf("best", "good"));
  for (const Direction direction : kDirections) {
    const std::string name{get_name(direction)};
    const Json move = run_coach_command("review", board, name + "\n").at(0).at("moves").at(0);
    EXPECT_EQ(move["played_direction"], name);
    EXPECT_EQ(move["best_direction"], hint["best_direction"]);
    EXPECT_EQ(move["grade"], hint["grades"][name]);
  }
}

TEST(CoachCommandsTest, SimPrintsHintOnlyAfterAnAcceptedRequest) {
  const std::vector<Json> lines = run_coach_command("sim", kBlunderBoard, "hint\nhint\nright\nhint\n");
  EXPECT_EQ(lines.at(2)["hint"], Json::parse(R"({"best_direction": "down",
      "reason": "Down is sure to leave you a move, while Right can end the game.",
      "grades": {"down": "best", "right": "blunder"}})"));
  EXPECT_FALSE(lines.at(0).contains("hint") || lines.at(3).contains("hint") || lines.at(4).contains("hint"));
  EXPECT_EQ(lines.at(4)["accepted"], false);
}

TEST(CoachCommandsTest, ReviewListsOnlyTheSlidesThatStand) {
  const Json review = run_coach_command("review", kBlunderBoard, "left\ndown\nundo\nright\n").at(0);
  EXPECT_EQ(review["moves"].size(), 1U);
  EXPECT_EQ(review["accuracy"], 0);
  EXPECT_EQ(review["turning_point_index"], 0);
  EXPECT_EQ(run_coach_command("review", kBlunderBoard, "").at(0)["moves"], Json::array());
}

}  // namespace
}  // namespace brolly::twenty48
