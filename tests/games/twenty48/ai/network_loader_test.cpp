#include "games/twenty48/ai/network_loader.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <ranges>
#include <string>
#include <tuple>
#include <vector>

#include "core/files.hpp"
#include "games/twenty48/ai/move_evaluation.hpp"
#include "games/twenty48/fixtures.hpp"
#include "support/temp_directory.hpp"

namespace brolly::twenty48 {
namespace {

TEST(NetworkLoaderTest, ReportsMissingTruncatedOrCorruptFile) {
  const test::TempDirectory directory;
  const std::string path = directory / "3x3.zst";
  NetworkLoader empty_loader(directory.get_path());
  EXPECT_EQ(empty_loader.get_error_message(), "");
  EXPECT_EQ(empty_loader.load_network(NetworkId::small_board), nullptr);
  EXPECT_THAT(empty_loader.get_error_message(), testing::HasSubstr(path));

  const std::string valid_contents =
      read_file(std::filesystem::path{kNetworkDirectory} / "3x3.zst", NTupleNetwork::kMaxFileSize);
  std::string corrupt_contents = valid_contents;
  ++corrupt_contents[corrupt_contents.size() / 2];
  for (const std::string& contents : {std::string{}, valid_contents.substr(0, 100'000), corrupt_contents}) {
    std::ofstream(path, std::ios::binary) << contents;
    NetworkLoader loader(directory.get_path());
    EXPECT_EQ(loader.load_network(NetworkId::small_board), nullptr);
    EXPECT_THAT(loader.get_error_message(), testing::HasSubstr("damaged"));
  }
}

TEST(NetworkLoaderTest, EvaluationLoadsOnlyTheNetworkThatItNeeds) {
  const auto list_requested_files = [](const Board& board) {
    NetworkLoader loader("no-such-directory");
    std::ignore = evaluate_board(board, loader);
    return loader.drain_asset_errors() |
           std::views::transform([](const AssetError& error) { return error.get_path().filename().string(); }) |
           std::ranges::to<std::vector>();
  };
  EXPECT_THAT(list_requested_files(parse_board(kCentreTileBoard)), testing::ElementsAre("3x3.zst"));
  EXPECT_THAT(list_requested_files(parse_board(kWinningBoard)), testing::ElementsAre("coach.zst"));
  EXPECT_THAT(list_requested_files(make_classic_state(5, Seed{1}).board), testing::IsEmpty());
}

}  // namespace
}  // namespace brolly::twenty48
