#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <string>
#include <utility>

#include "core/input_error.hpp"
#include "core/level_progress.hpp"
#include "games/twenty48/rules/puzzle_file.hpp"
#include "games/twenty48/rules/serialisation.hpp"
#include "games/twenty48/rules/stats.hpp"
#include "games/twenty48/rules/test_game.hpp"

namespace brolly::twenty48 {
namespace {

/// Left and down solve it. Down has no effect but the spawn until left has been played.
constexpr const char* kPuzzleText =
    "name: Test\ntip: A tip: short\ngoal: corner 2048\nmoves: 4\npar: 2\nentry: 0 3\ntiles: 4 2\n"
    "board: 0 0 0 8 / 0 0 0 0 / 0 1024 0 0 / 1024 16 32 64\n";

TEST(PuzzleTest, SpawnsItsSequenceOnTheNearestEmptyCell) {
  const Puzzle puzzle{.spawn_cell = {1, 1}, .spawn_tiles = {Tile::four, Tile::two}};
  Board board{4};
  for (int move_index = 0; move_index < 6; ++move_index) {
    spawn_puzzle_tile(puzzle, move_index, board);
  }
  EXPECT_EQ(board, parse_board("2,2,0,0/4,4,2,0/0,4,0,0/0,0,0,0"));
}

TEST(PuzzleTest, GoalsNeedEveryTileOrEnoughEmptyCells) {
  const Board board = parse_board("0,0,0,0/0,0,0,0/0,0,0,256/128,64,8,0");
  for (const auto& [goal, expected] : {std::pair{"corner 128", true},
                                       {"corner 64", true},
                                       {"corner 256", false},
                                       {"row 128 64", true},
                                       {"row 128 64 16", false},
                                       {"free 12", true},
                                       {"free 13", false}}) {
    EXPECT_EQ(is_goal_reached(parse_puzzle_goal(goal), board), expected) << goal;
  }
}

TEST(PuzzleTest, StarsFallWithMovesAbovePar) {
  const Puzzle puzzle{.par = 5};
  EXPECT_EQ(puzzle.get_star_count(5), 3);
  EXPECT_EQ(puzzle.get_star_count(6), 2);
  EXPECT_EQ(puzzle.get_star_count(7), 1);
}

TEST(PuzzleTest, EndsAtTheGoalAndRecordsOnlyPuzzleStats) {
  TestGame game{parse_puzzle(kPuzzleText)};
  game.state.game.puzzle->number = 3;
  game.apply_action(Slide{Direction::left});
  const Events events = apply_rules(game.state, game.undo_stack, Slide{Direction::down});
  EXPECT_FALSE(game.apply_action(Slide{Direction::right}));
  const Json json = write_json(game.state);
  EXPECT_TRUE(json["won"] == true && json["over"] == true && json["stars"] == 3) << json;

  ProgressStore progress;
  record_stats(game.state, events, progress);
  EXPECT_EQ(get_level_stars(progress, 3), 3);
  EXPECT_EQ(progress.get_counter(counter::kSolvedPuzzleCount), 1);
  EXPECT_EQ(progress.get_counter(counter::kPuzzleStarCount), 3);
  EXPECT_EQ(progress.get_counter(counter::kMaxTileClassic), 0);
}

TEST(PuzzleTest, EndsAtTheMoveLimitAndUndoIsNotAssistance) {
  TestGame game{parse_puzzle(kPuzzleText)};
  for (const Direction direction : {Direction::right, Direction::left, Direction::right, Direction::left}) {
    ASSERT_TRUE(game.apply_action(Slide{direction}));
  }
  EXPECT_FALSE(game.apply_action(Slide{Direction::down}));
  EXPECT_EQ(get_star_count(game.state.game), 0);
  EXPECT_TRUE(game.apply_action(Undo{}));
  EXPECT_FALSE(is_over(game.state.game) || game.state.is_assisted);
}

TEST(PuzzleFileTest, RoundTripsAndAcceptsTypedVariants) {
  EXPECT_EQ(format_puzzle(parse_puzzle(kPuzzleText)), kPuzzleText);
  const GameState state =
      parse_puzzle("# A comment\r\n\r\nGoal：Free １４\r\nMOVES: 3\r\nboard: 2,2,4,4/0,0,0,0/0,0,0,0/0,0,0,0");
  EXPECT_EQ(state.puzzle, (Puzzle{.goal = EmptyCellsGoal{14}, .move_limit = 3, .par = 3, .spawn_tiles = {Tile::two}}));
}

TEST(PuzzleFileTest, NamesTheCauseOfAnError) {
  const std::string board = "board: 4,0,0,0/0,0,0,0/0,0,0,0/2,0,0,0\n";
  for (const auto& [text, expected] : {std::pair<std::string, std::string>{"", R"(no "goal:" line)"},
                                       {"\nmoves 3", "line 2"},
                                       {"colour: red", "the key"},
                                       {"moves: 21", "from 1 to 20"},
                                       {"moves: 2\nmoves: 2", "twice"},
                                       {"goal: corner 3", "not a tile"},
                                       {"goal: row 2 2 2 2 2", "1 to 4 tiles"},
                                       {"entry: 4", "a row and a column"},
                                       {"tiles:", "1 to 20 tiles"},
                                       {"name: \xff", "UTF-8"},
                                       {"board: 2,0,0/0,0,0/0,0,0", "size 4"},
                                       {board + "goal: corner 2\nmoves: 1", "already"},
                                       {board + "goal: corner 4\nmoves: 1\npar: 2", "exceeds"}}) {
    EXPECT_THAT([&] { return parse_puzzle(text); }, testing::ThrowsMessage<InputError>(testing::HasSubstr(expected)));
  }
}

}  // namespace
}  // namespace brolly::twenty48
