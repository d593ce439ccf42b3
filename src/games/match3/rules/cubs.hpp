#pragma once

#include <vector>

#include "games/match3/rules/event.hpp"

namespace brolly::match3 {

/// Returns each cell's distance from the nearest mother, in steps that avoid holes. It is -1 if there is no route.
[[nodiscard]] Grid<int> compute_mother_distances(const Board& board);

/// Returns a shortest route from `cub_cell`, which it excludes, to a cell that is adjacent to a mother.
[[nodiscard]] std::vector<Cell> list_cub_route(const Board& board, Cell cub_cell);

/// Moves each cub through the empty cells of `hit_cells` to the one that is nearest to a mother, if that is nearer than
/// its own cell. A cub may cross `reserved_cells`, but does not stop in them.
void move_cubs(Board& board, Events& events, const CellSet& hit_cells, const CellSet& reserved_cells);

/// Throws InputError if a cub has no route to a mother, or is already adjacent to one.
void validate_cubs(const Board& board);

}  // namespace brolly::match3
