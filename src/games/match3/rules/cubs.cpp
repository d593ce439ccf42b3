#include "games/match3/rules/cubs.hpp"

#include <algorithm>
#include <cstddef>
#include <format>
#include <ranges>
#include <utility>

#include "core/input_error.hpp"
#include "games/match3/rules/scoring.hpp"

namespace brolly::match3 {
namespace {

std::vector<Cell> find_cells_of_kind(const Board& board, PieceKind kind) {
  return find_cells(board, [&](const Piece& piece) { return piece.kind == kind; });
}

/// Breadth-first search from `sources` through the cells that satisfy `is_passable`. Unreached cells have -1.
Grid<int> compute_distances(const Board& board, std::vector<Cell> sources, const auto& is_passable) {
  Grid<int> distances{board.get_row_count(), board.get_column_count(), -1};
  std::vector<Cell> queue = std::move(sources);
  queue.reserve(kMaxBoardSize * kMaxBoardSize);
  for (const Cell cell : queue) {
    distances[cell] = 0;
  }
  for (std::size_t index = 0; index < queue.size(); ++index) {
    for (const Direction direction : kDirections) {
      if (const Cell next = get_neighbour(queue[index], direction);
          board.contains(next) && distances[next] < 0 && is_passable(next)) {
        distances[next] = distances[queue[index]] + 1;
        queue.push_back(next);
      }
    }
  }
  return distances;
}

/// Returns a shortest path from `cell` to a source of `distances`, with both ends.
std::vector<Cell> trace_path(const Grid<int>& distances, Cell cell) {
  std::vector path{cell};
  while (distances[cell] > 0) {
    const auto* direction = std::ranges::find_if(kDirections, [&](Direction candidate) {
      const Cell next = get_neighbour(cell, candidate);
      return distances.contains(next) && distances[next] == distances[cell] - 1;
    });
    cell = get_neighbour(cell, *direction);
    path.push_back(cell);
  }
  return path;
}

void move_cub(Board& board, Events& events, Cell cub_cell, const CellSet& hit_cells, const CellSet& reserved_cells) {
  const auto is_cleared = [&](Cell cell) {
    return board.contains(cell) && hit_cells.contains(cell) && board[cell].piece.kind == PieceKind::empty;
  };
  if (std::ranges::none_of(kDirections,
                           [&](Direction direction) { return is_cleared(get_neighbour(cub_cell, direction)); })) {
    return;
  }
  const Grid<int> mother_distances = compute_mother_distances(board);
  const Grid<int> cub_distances = compute_distances(board, {cub_cell}, is_cleared);
  const auto get_rank = [&](Cell cell) { return std::pair{mother_distances[cell], cub_distances[cell]}; };
  Cell destination = cub_cell;
  for (const Cell cell : board.get_cells()) {
    // A cub that reaches its mother leaves the board, so it does not occupy a reserved cell.
    if (cub_distances[cell] > 0 && (!reserved_cells.contains(cell) || mother_distances[cell] == 1) &&
        get_rank(cell) < get_rank(destination)) {
      destination = cell;
    }
  }
  for (const auto& [from, to] : trace_path(cub_distances, destination) | std::views::reverse | std::views::pairwise) {
    emit_event(board, events, CubMoved{from, to});
  }
  if (mother_distances[destination] == 1) {
    emit_event(board, events, CubReunited{destination, trace_path(mother_distances, destination).back()});
    events.emplace_back(PointsScored{destination, kCubPoints});
  }
}

}  // namespace

Grid<int> compute_mother_distances(const Board& board) {
  return compute_distances(board, find_cells_of_kind(board, PieceKind::mother),
                           [&](Cell cell) { return board[cell].piece.kind != PieceKind::hole; });
}

std::vector<Cell> list_cub_route(const Board& board, Cell cub_cell) {
  const std::vector<Cell> path = trace_path(compute_mother_distances(board), cub_cell);
  return path.size() < 2 ? std::vector<Cell>{} : std::vector<Cell>{path.begin() + 1, path.end() - 1};
}

void move_cubs(Board& board, Events& events, const CellSet& hit_cells, const CellSet& reserved_cells) {
  for (const Cell cub_cell : find_cells_of_kind(board, PieceKind::cub)) {
    move_cub(board, events, cub_cell, hit_cells, reserved_cells);
  }
}

void validate_cubs(const Board& board) {
  const Grid<int> distances = compute_mother_distances(board);
  for (const Cell cell : find_cells_of_kind(board, PieceKind::cub)) {
    if (distances[cell] <= 1) {
      throw InputError(
          std::format("the cub at row {}, column {} {}", cell.row, cell.column,
                      distances[cell] < 0 ? "has no route to a mother (m)" : "is already beside its mother"));
    }
  }
}

}  // namespace brolly::match3
