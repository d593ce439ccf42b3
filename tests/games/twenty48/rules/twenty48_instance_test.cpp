#include "games/twenty48/twenty48_instance.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <tuple>

#include "games/twenty48/fake_hosts.hpp"
#include "games/twenty48/puzzle_instance.hpp"
#include "games/twenty48/rules/stats.hpp"

namespace brolly::twenty48 {
namespace {

using enum Direction;
using games::SaveMode;
using testing::ElementsAre;

class Twenty48InstanceTest : public testing::Test {
 protected:
  FakeGameStorage storage;
  SearchWorker search_worker{kNetworkDirectory};
};

TEST_F(Twenty48InstanceTest, RequestsSaveModeOfEachAcceptedAction) {
  const GameState initial_state = make_state(kWinningBoard);
  Twenty48Instance instance{{initial_state}, storage, search_worker};
  for (const Action& action : std::vector<Action>{Slide{up}, Slide{left}, AcknowledgeWin{}, CompleteReview{},
                                                  MarkAssisted{}, Rewind{initial_state}, Redo{}, Undo{}}) {
    instance.apply_action(action);
  }
  using enum SaveMode;
  EXPECT_THAT(storage.save_modes, ElementsAre(overwrite, overwrite, defer, overwrite, fork, overwrite, overwrite));
  EXPECT_TRUE(instance.get_status().is_started);
}

TEST_F(Twenty48InstanceTest, RecordsMergesAndWin) {
  Twenty48Instance instance{{make_state("1024,1024,8,8/2,2,0,0/0,0,0,0/0,0,0,0")}, storage, search_worker};
  instance.apply_action(Slide{left});
  EXPECT_EQ(storage.progress.get_counter(counter::kMaxTileClassic), 2048);
  EXPECT_EQ(storage.progress.get_counter(counter::kMaxMergeCount), 3);
  EXPECT_EQ(storage.progress.get_counter(counter::kWinCount), 0);
  instance.apply_action(AcknowledgeWin{});
  instance.apply_action(AcknowledgeWin{});
  EXPECT_EQ(storage.progress.get_counter(counter::kWinCount), 1);
}

TEST_F(Twenty48InstanceTest, RecordsMaxTileByModeAndBoardSize) {
  GameState daily_state = make_state(kWinningBoard);
  daily_state.mode = Mode::daily;
  for (const GameState& state : {daily_state, make_state("4,4,0/0,0,0/0,0,0"),
                                 make_state("8,8,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0")}) {
    Twenty48Instance{{state}, storage, search_worker}.apply_action(Slide{left});
  }
  EXPECT_EQ(storage.progress.get_counter(counter::kMaxTileDaily), 2048);
  EXPECT_EQ(storage.progress.get_counter(counter::kMaxTileSmall), 8);
  EXPECT_EQ(storage.progress.get_counter(counter::kMaxTileLarge), 16);
  EXPECT_EQ(storage.progress.get_counter(counter::kMaxTileClassic), 0);
}

TEST_F(Twenty48InstanceTest, RecordsAccuracyOnlyForLongClassicSizeGame) {
  for (const auto& [board_size, move_count, expected] : {std::tuple{4, 299, 0}, {5, 300, 0}, {4, 300, 91}}) {
    GameState state = make_classic_state(board_size, Seed{1});
    state.move_count = move_count;
    Twenty48Instance{{state}, storage, search_worker}.apply_action(CompleteReview{91});
    EXPECT_EQ(storage.progress.get_counter(counter::kMaxAccuracy), expected);
  }
}

TEST_F(Twenty48InstanceTest, PuzzleHintGradesMovesByTheSolver) {
  PuzzleLibrary library{BROLLY_ASSETS};
  PuzzleInstance instance{{library.load_puzzle(1)}, storage, search_worker, library};
  const auto request_hint = [&] {
    Json line;
    instance.apply_text_action({"hint"});
    instance.add_sim_fields(line);
    return line.at("hint");
  };
  const Json hint = request_hint();
  EXPECT_EQ(hint["best_direction"], "left");
  EXPECT_EQ(hint["grades"]["left"], "best");
  EXPECT_EQ(hint["grades"]["right"], "blunder");
  instance.apply_action(Slide{right});
  EXPECT_THAT(request_hint()["reason"].get<std::string>(), testing::StartsWith("No solution"));
}

TEST_F(Twenty48InstanceTest, BotMoveIsSaved) {
  Twenty48Instance instance{{make_state(kCentreTileBoard)}, storage, search_worker};
  ASSERT_TRUE(instance.apply_bot_move({}));
  EXPECT_THAT(storage.save_modes, ElementsAre(SaveMode::overwrite));
}

}  // namespace
}  // namespace brolly::twenty48
