#include "games/twenty48/ai/puzzle_solver.hpp"

#include <gmock/gmock.h>

#include <array>
#include <set>
#include <string>

#include "games/twenty48/ai/puzzle_lessons.hpp"
#include "games/twenty48/fixtures.hpp"
#include "games/twenty48/rules/move.hpp"
#include "games/twenty48/rules/puzzle_file.hpp"
#include "games/twenty48/rules/puzzle_library.hpp"

namespace brolly::twenty48 {
namespace {

/// Counts the sequences of exactly `move_count` moves that solve `state`, using only the game's own rules.
std::size_t count_solutions_by_brute_force(const GameState& state, int move_count) {
  if (move_count == 0) {
    return is_won(state) ? 1 : 0;
  }
  std::size_t solution_count = 0;
  for (const Direction direction : kDirections) {
    if (GameState next = state; apply_slide(next, direction)) {
      solution_count += count_solutions_by_brute_force(next, move_count - 1);
    }
  }
  return solution_count;
}

/// Returns the length of the shortest solution of at most `max_move_count` moves, or 0 if there is none.
int find_par_by_brute_force(const GameState& state, int max_move_count) {
  for (int move_count = 1; move_count <= max_move_count; ++move_count) {
    if (count_solutions_by_brute_force(state, move_count) > 0) {
      return move_count;
    }
  }
  return 0;
}

GameState load_built_in_puzzle(int number) { return PuzzleLibrary{BROLLY_ASSETS}.load_puzzle(number); }

TEST(PuzzleSolverTest, AgreesWithBruteForceOnRandomPuzzles) {
  Random random{Seed{5}};
  int solvable_count = 0;
  for (int index = 0; index < 200; ++index) {
    const std::array<PuzzleGoal, 3> goals{RowGoal{{Tile{5}}}, RowGoal{{Tile{4}, Tile{3}, Tile{4}}}, EmptyCellsGoal{9}};
    const GameState state{.mode = Mode::puzzles,
                          .board = make_random_board(4, 1, random),
                          .puzzle = Puzzle{.goal = random.pick_element(goals),
                                           .move_limit = 4,
                                           .spawn_cell = {random.next_int(4), random.next_int(4)},
                                           .spawn_tiles = {Tile::two, Tile::four}}};
    const int par = find_par_by_brute_force(state, 4);
    const std::vector<Solution> solutions = solve_puzzle(state).solutions;
    ASSERT_EQ(solutions.size(), par == 0 ? 0 : count_solutions_by_brute_force(state, par)) << format_puzzle(state);
    solvable_count += par > 0 ? 1 : 0;
  }
  EXPECT_THAT(solvable_count, testing::AllOf(testing::Gt(20), testing::Lt(180)));
}

TEST(PuzzleSolverTest, ReportsTheNodeLimit) {
  const SolverResult result = solve_puzzle(load_built_in_puzzle(kPuzzleCount), 100);
  EXPECT_FALSE(result.is_exhaustive);
  EXPECT_EQ(result.get_first_move(), std::nullopt);
}

TEST(PuzzleLessonsTest, EachLessonIsAbsentFromSomeOtherChapter) {
  for (int chapter_index = 0; chapter_index < kPuzzleChapterCount; ++chapter_index) {
    const auto lesson = static_cast<Lesson>(chapter_index);
    const GameState state = load_built_in_puzzle(lesson == Lesson::corner ? 31 : 1);
    EXPECT_FALSE(is_lesson_required(lesson, state, solve_puzzle(state).solutions)) << chapter_index;
  }
  EXPECT_TRUE(is_solvable_with_two_directions(load_built_in_puzzle(1)));
}

TEST(BuiltInPuzzlesTest, HaveUniqueBoardsNamesAndTips) {
  std::set<std::string> values;
  for (int number = 1; number <= kPuzzleCount; ++number) {
    const GameState state = load_built_in_puzzle(number);
    values.insert({state.puzzle->name, state.puzzle->tip, std::to_string(state.board.compute_hash())});
  }
  EXPECT_EQ(values.size(), 3 * kPuzzleCount);
  EXPECT_FALSE(values.contains(""));
}

/// The parameter is the chapter's index.
class PuzzleChapterTest : public testing::TestWithParam<int> {
 protected:
  static std::vector<GameState> load_chapter() {
    std::vector<GameState> states;
    for (int index = 1; index <= kPuzzlesPerChapter; ++index) {
      states.push_back(load_built_in_puzzle(GetParam() * kPuzzlesPerChapter + index));
    }
    return states;
  }
};

TEST_P(PuzzleChapterTest, SolutionEarnsThreeStarsAndNoneIsShorter) {
  for (GameState state : load_chapter()) {
    const Puzzle puzzle = *state.puzzle;
    SCOPED_TRACE(puzzle.number);
    EXPECT_EQ(find_par_by_brute_force(state, puzzle.par - 1), 0);
    const std::vector<Solution> solutions = solve_puzzle(state).solutions;
    ASSERT_FALSE(solutions.empty());
    for (const Direction direction : solutions.front()) {
      ASSERT_TRUE(apply_slide(state, direction));
    }
    EXPECT_EQ(state.move_count, puzzle.par);
    EXPECT_EQ(get_star_count(state), 3);
    EXPECT_GT(puzzle.move_limit, puzzle.par + 1);
  }
}

TEST_P(PuzzleChapterTest, RequiresItsLessonAndFromChapterTwoThreeDirections) {
  const auto lesson = static_cast<Lesson>(GetParam());
  for (const GameState& state : load_chapter()) {
    SCOPED_TRACE(state.puzzle->number);
    EXPECT_TRUE(is_lesson_required(lesson, state, solve_puzzle(state).solutions));
    EXPECT_TRUE(lesson == Lesson::corner || !is_solvable_with_two_directions(state));
  }
}

INSTANTIATE_TEST_SUITE_P(AllChapters, PuzzleChapterTest, testing::Range(0, kPuzzleChapterCount));

}  // namespace
}  // namespace brolly::twenty48
