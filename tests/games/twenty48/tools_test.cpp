#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <string>

#include "games/twenty48/ai/checkpoint.hpp"
#include "games/twenty48/ai/search_helpers.hpp"
#include "support/process.hpp"

namespace brolly::twenty48 {
namespace {

std::string get_tool_path(const char* name) { return std::filesystem::path{BROLLY_PROGRAM}.replace_filename(name); }

/// Plays 3x3 without search.
Score compute_mean_score(NetworkLoader& loader, int game_count) {
  const auto choose_move = [&](const Board& board) { return evaluate_board(board, loader, 0us).get_best_move(); };
  Score total_score = 0;
  for (int seed = 0; seed < game_count; ++seed) {
    total_score += record_game(make_classic_state(3, Seed(seed)), choose_move, 5'000).back().state.score;
  }
  return total_score / game_count;
}

TEST(TrainToolTest, IsDeterministicAndPackedNetworkBeatsRandomPlay) {
  const test::TempDirectory directory;
  for (const char* checkpoint_name : {"first", "second"}) {
    test::capture_output({get_tool_path("train_2048"), directory / checkpoint_name, "--size", "3", "--td-moves",
                          "10000", "--tc-moves", "200000", "--exploration-rate", "0.2", "--seed", "7"});
  }
  EXPECT_TRUE(read_checkpoint(directory / "first") == read_checkpoint(directory / "second"));

  test::capture_output({get_tool_path("pack_2048"), directory / "first", directory / "3x3.zst", "--compression", "1"});
  NetworkLoader loader(directory.get_path());
  // Random play scores about 180.
  EXPECT_GT(compute_mean_score(loader, 20), 800);
  EXPECT_EQ(loader.get_error_message(), "");
}

TEST(PackToolTest, RejectsInvalidCheckpoint) {
  const test::TempDirectory directory;
  for (const char* contents : {"", "too short", "twelve bytes"}) {
    std::ofstream{directory / "checkpoint"} << contents;
    test::Process process{{get_tool_path("pack_2048"), directory / "checkpoint", directory / "network"}};
    EXPECT_EQ(process.wait_for_exit(), 1);
    EXPECT_THAT(process.read_stderr(), testing::HasSubstr("is not a train_2048 checkpoint"));
    EXPECT_FALSE(std::filesystem::exists(directory / "network"));
  }
}

}  // namespace
}  // namespace brolly::twenty48
