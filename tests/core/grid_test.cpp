#include "core/grid.hpp"

#include <gmock/gmock.h>

#include <vector>

namespace brolly {
namespace {

std::vector<Cell> list_cells(const Grid<int>& grid) {
  std::vector<Cell> cells;
  for (const Cell cell : grid.get_cells()) {
    cells.push_back(cell);
  }
  return cells;
}

TEST(GridTest, IteratesInRowMajorOrder) {
  EXPECT_THAT(list_cells({2, 2}), testing::ElementsAre(Cell{0, 0}, Cell{0, 1}, Cell{1, 0}, Cell{1, 1}));
}

TEST(GridTest, HasNoCellsIfEitherDimensionIsZero) {
  EXPECT_THAT(list_cells({3, 0}), testing::IsEmpty());
  EXPECT_THAT(list_cells({0, 3}), testing::IsEmpty());
}

TEST(GridTest, DoesNotContainNeighboursBeyondItsEdges) {
  const Grid<int> grid{2, 3};
  EXPECT_TRUE(grid.contains(get_neighbour({1, 0}, Direction::right, 2)));
  EXPECT_FALSE(grid.contains(get_neighbour({1, 2}, Direction::right)));
  EXPECT_FALSE(grid.contains(get_neighbour({1, 2}, Direction::down)));
  EXPECT_FALSE(grid.contains(get_neighbour({0, 0}, Direction::left)));
  EXPECT_FALSE(grid.contains(get_neighbour({0, 0}, Direction::up)));
}

}  // namespace
}  // namespace brolly
