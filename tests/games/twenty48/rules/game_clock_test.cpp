#include <gmock/gmock.h>

#include <vector>

#include "core/time.hpp"
#include "games/twenty48/rules/best_times.hpp"
#include "games/twenty48/rules/stats.hpp"
#include "games/twenty48/rules/test_game.hpp"

namespace brolly::twenty48 {
namespace {

using testing::ElementsAre;

/// A started game with a clock, which records its statistics in `progress`.
struct TimedGame : TestGame {
  TimedGame(Mode mode, ProgressStore& progress_store)
      : TestGame(make_classic_state(kClassicBoardSize, Seed{1})), progress(progress_store) {
    state.game.mode = mode;
    state.game.sprint_target = mode == Mode::sprint ? Tile{9} : Tile::none;
    state.game.move_count = 1;
    step_log.write_step(0, "");
    state.clock.emplace();
  }

  /// Waits for `delay`, and then merges two tiles of half of `tile`.
  void make_tile(Tile tile, PlayTime delay) {
    state.game.board =
        Board{kClassicBoardSize}.with_tile(0, get_exponent(tile) - 1).with_tile(1, get_exponent(tile) - 1);
    apply_action(AdvanceClock{delay});
    record_stats(state, apply_rules(state, undo_stack, Slide{Direction::left}), progress);
  }

  /// Makes the tiles from 64 up, one for each of `delays`.
  void make_tiles(const std::vector<PlayTime>& delays) {
    for (Tile tile = kMinSplitTile; const PlayTime delay : delays) {
      make_tile(tile, delay);
      tile = get_doubled_tile(tile);
    }
  }

  ProgressStore& progress;
};

TEST(GameClockTest, RunsFromTheFirstMoveUntilTheEnd) {
  TestGame game{make_sprint_state(Tile{9}, Seed{1})};
  game.state.clock.emplace();
  game.state.game.board = parse_board("256,0,0,0/0,256,0,0/0,0,0,0/0,0,0,0");
  EXPECT_FALSE(game.apply_action(AdvanceClock{1s}));
  game.apply_action(Slide{Direction::left});
  EXPECT_TRUE(game.apply_action(AdvanceClock{2s}));
  game.apply_action(Slide{Direction::up});
  EXPECT_TRUE(is_won(game.state.game));
  EXPECT_FALSE(game.apply_action(AdvanceClock{4s}) || game.apply_action(Slide{Direction::down}));
  EXPECT_EQ(game.state.clock, (GameClock{2s, {{Tile{9}, 2s}}}));
}

TEST(GameClockTest, UndoKeepsTheTimeAndTheFirstSplit) {
  ProgressStore progress;
  TimedGame game{Mode::classic, progress};
  game.make_tile(Tile{6}, 5s);
  ASSERT_TRUE(game.apply_action(Undo{}));
  game.make_tile(Tile{6}, 1s);
  EXPECT_EQ(game.state.clock, (GameClock{6s, {{Tile{6}, 5s}}}));
}

TEST(BestTimesTest, ClassicKeepsTheBestTimeToEachTileForEachSize) {
  ProgressStore progress;
  TimedGame{Mode::classic, progress}.make_tiles({10s, 30s});
  TimedGame{Mode::classic, progress}.make_tiles({20s, 5s, 1s});
  EXPECT_THAT(load_classic_best_times(progress, 4),
              ElementsAre(Split{Tile{6}, 10s}, Split{Tile{7}, 25s}, Split{Tile{8}, 26s}));
  EXPECT_THAT(load_classic_best_times(progress, 5), testing::IsEmpty());
}

TEST(BestTimesTest, SprintKeepsTheSplitsOfTheFastestFinishedRun) {
  ProgressStore progress;
  TimedGame{Mode::sprint, progress}.make_tiles({1s, 1s, 1s, 200s});
  EXPECT_EQ(progress.get_counter(counter::kMaxSprintTarget), 512);
  EXPECT_EQ(progress.get_counter(counter::kMaxFastSprintTarget), 0);
  TimedGame{Mode::sprint, progress}.make_tiles({10s, 10s, 10s, 150s});
  TimedGame{Mode::sprint, progress}.make_tiles({2s, 2s, 2s, 190s});
  TimedGame{Mode::sprint, progress}.make_tiles({1s, 1s, 1s});
  EXPECT_THAT(load_best_sprint_splits(progress, Tile{9}),
              ElementsAre(Split{Tile{6}, 10s}, Split{Tile{7}, 20s}, Split{Tile{8}, 30s}, Split{Tile{9}, 180s}));
  EXPECT_EQ(progress.get_counter(counter::kMaxFastSprintTarget), 512);
  EXPECT_EQ(load_best_sprint_time(progress, Tile{10}), std::nullopt);
  EXPECT_THAT(load_classic_best_times(progress, 4), testing::IsEmpty());

  for (const char* invalid_splits : {"", "x", "1 2 3 4", "1 2 3 180000 5"}) {
    progress.set_string(get_sprint_splits_key(Tile{9}), invalid_splits);
    EXPECT_THAT(load_best_sprint_splits(progress, Tile{9}), ElementsAre(Split{Tile{9}, 180s}));
  }
}

}  // namespace
}  // namespace brolly::twenty48
