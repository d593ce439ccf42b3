#include <gmock/gmock.h>

#include <cstdlib>
#include <functional>

#include "games/match3/rules/event_filters.hpp"
#include "games/match3/rules/match_detection.hpp"
#include "games/match3/test_boards.hpp"

namespace brolly::match3 {
namespace {

std::vector<Cell> filter_cells(const std::function<bool(Cell)>& predicate) {
  std::vector<Cell> cells;
  for (const Cell cell : CellRange{7, 7}) {
    if (predicate(cell)) {
      cells.push_back(cell);
    }
  }
  return cells;
}

/// Whether a row or column `index` is at most `distance` from the centre.
bool is_near_centre(int index, int distance) { return std::abs(index - 3) <= distance; }

/// Returns the cells that the first cascade step of kCentreSwap clears.
std::vector<Cell> get_cleared_cells(CellOverrides overrides) {
  GameState state = make_state(overrides);
  apply_swap(state, kCentreSwap);
  return state.cleared_cells.at(0).to_vector();
}

/// A piece in cell notation, and its cell.
using Reward = std::pair<std::string, Cell>;

Reward get_reward(CellOverrides overrides, Swap swap = kCentreSwap) {
  GameState state = make_state(overrides);
  const SpecialCreated created = filter_first_step<SpecialCreated>(apply_swap(state, swap)).at(0);
  return {format_cell({created.piece}), created.cell};
}

TEST(SpecialTest, IsCreatedInSwappedCell) {
  EXPECT_EQ(get_reward({{{2, 3}, "a"}, {{3, 2}, "a"}, {{3, 4}, "a"}, {{3, 5}, "a"}}), Reward("a-", {3, 3}));
  EXPECT_EQ(get_reward({{{3, 2}, "a"}, {{1, 3}, "a"}, {{2, 3}, "a"}, {{4, 3}, "a"}}, {{3, 3}, {3, 2}}),
            Reward("a|", {3, 3}));
  EXPECT_EQ(get_reward({{{2, 3}, "a"}, {{3, 4}, "a"}, {{3, 5}, "a"}, {{4, 3}, "a"}, {{5, 3}, "a"}}),
            Reward("a*", {3, 3}));
  EXPECT_EQ(
      get_reward(
          {{{2, 3}, "a"}, {{3, 1}, "a"}, {{3, 2}, "a"}, {{3, 4}, "a"}, {{3, 5}, "a"}, {{4, 3}, "a"}, {{5, 3}, "a"}}),
      Reward("@", {3, 3}));
}

TEST(SpecialTest, GroupCentreIsMiddleCellOrIntersection) {
  const auto get_centre = [](CellOverrides overrides) { return find_match_groups(make_board(overrides)).at(0).centre; };
  EXPECT_EQ(get_centre({{{0, 1}, "a"}, {{0, 2}, "a"}, {{0, 3}, "a"}, {{0, 4}, "a"}, {{0, 5}, "a"}}), (Cell{0, 3}));
  EXPECT_EQ(get_centre({{{0, 1}, "a"}, {{0, 2}, "a"}, {{0, 3}, "a"}, {{1, 1}, "a"}, {{2, 1}, "a"}}), (Cell{0, 1}));
}

TEST(SpecialTest, ClearsItsBlastPattern) {
  EXPECT_EQ(get_cleared_cells({{{2, 3}, "a-"}, {{3, 2}, "a"}, {{3, 4}, "a"}}),
            filter_cells([](Cell cell) { return cell.row == 3; }));
  EXPECT_EQ(get_cleared_cells({{{2, 3}, "a|"}, {{4, 3}, "a"}, {{5, 3}, "a"}}),
            filter_cells([](Cell cell) { return cell.column == 3; }));
  EXPECT_EQ(get_cleared_cells({{{2, 3}, "a*"}, {{3, 2}, "a"}, {{3, 4}, "a"}}),
            filter_cells([](Cell cell) { return is_near_centre(cell.row, 1) && is_near_centre(cell.column, 1); }));
  EXPECT_THAT(get_cleared_cells({{{2, 3}, "@"}, {{3, 3}, "a"}, {{0, 0}, "a"}, {{6, 6}, "a"}}),
              testing::ElementsAre(Cell{0, 0}, Cell{2, 3}, Cell{3, 3}, Cell{6, 6}));
}

TEST(SpecialTest, DetonatesWhenHitByBlast) {
  EXPECT_EQ(get_cleared_cells({{{2, 3}, "a-"}, {{3, 2}, "a"}, {{3, 4}, "a"}, {{3, 0}, "b|"}}),
            filter_cells([](Cell cell) { return cell.row == 3 || cell.column == 0; }));
  GameState state = make_state({{{2, 3}, "a-"}, {{3, 2}, "a"}, {{3, 4}, "a"}, {{3, 0}, "@"}});
  EXPECT_EQ(filter_first_step<SpecialDetonated>(apply_swap(state, kCentreSwap)).at(1).pattern, BlastPattern::rainbow);
  EXPECT_GT(state.cleared_cells.at(0).size(), 7 + 9);
}

TEST(SpecialPairTest, DetonatesOnceAtDestinationCell) {
  EXPECT_EQ(get_cleared_cells({{{2, 3}, "a-"}, {{3, 3}, "b-"}}),
            filter_cells([](Cell cell) { return cell.row == 3 || cell.column == 3; }));
  EXPECT_EQ(get_cleared_cells({{{2, 3}, "a*"}, {{3, 3}, "b|"}}),
            filter_cells([](Cell cell) { return is_near_centre(cell.row, 1) || is_near_centre(cell.column, 1); }));
  EXPECT_EQ(get_cleared_cells({{{2, 3}, "a*"}, {{3, 3}, "b*"}}),
            filter_cells([](Cell cell) { return is_near_centre(cell.row, 2) && is_near_centre(cell.column, 2); }));
  EXPECT_EQ(get_cleared_cells({{{2, 3}, "@"}, {{3, 3}, "@"}}).size(), 49);
}

TEST(SpecialPairTest, RainbowUpgradesEveryAnimalOfPartnersKind) {
  EXPECT_EQ(get_cleared_cells({{{2, 3}, "@"}, {{3, 3}, "a-"}, {{6, 0}, "a"}}),
            filter_cells([](Cell cell) { return cell.row == 2 || cell.row == 6 || cell == Cell{3, 3}; }));
  EXPECT_EQ(get_cleared_cells({{{2, 3}, "a*"}, {{3, 3}, "@"}, {{6, 0}, "a"}}), filter_cells([](Cell cell) {
              return (is_near_centre(cell.row, 1) && is_near_centre(cell.column, 1)) ||
                     (cell.row >= 5 && cell.column <= 1);
            }));
}

TEST(ScoringTest, PairPaysItsBonusInEitherOrder) {
  for (const auto& [first, second, expected_bonus] : {std::tuple{"a-", "b|", 100},
                                                      {"a-", "b*", 150},
                                                      {"a*", "b*", 700},
                                                      {"@", "b-", 700},
                                                      {"@", "b*", 2000},
                                                      {"@", "@", 10'000},
                                                      {"@", "b", 0}}) {
    for (const Swap swap : {kCentreSwap, Swap{kCentreSwap.to, kCentreSwap.from}}) {
      GameState state = make_state({{{2, 3}, first}, {{3, 3}, second}});
      const Events events = apply_swap(state, swap);
      int points = 0;
      for (const PointsScored& scored : filter_first_step<PointsScored>(events)) {
        points += scored.points;
      }
      EXPECT_EQ(points - 10 * std::ssize(filter_first_step<CellHit>(events)), expected_bonus) << first << second;
    }
  }
}

}  // namespace
}  // namespace brolly::match3
