#include "games/twenty48/ai/move_outcome.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace brolly::twenty48 {

MoveOutcome::MoveOutcome(const Board& board, const ChainPath& path, Direction direction)
    : path_(path), direction_(direction), afterstate_(board) {
  slide_tiles(afterstate_, direction, &movements_);
}

bool MoveOutcome::has_spawn_where(const auto& predicate) const {
  for (std::uint64_t mask = afterstate_.get_empty_mask(); mask != 0; mask &= mask - 1) {
    for (const Tile tile : {Tile::two, Tile::four}) {
      if (predicate(afterstate_.with_tile(std::countr_zero(mask), get_exponent(tile)))) {
        return true;
      }
    }
  }
  return false;
}

std::vector<Cell> MoveOutcome::list_neighbours(Cell cell) const {
  std::vector<Cell> neighbours;
  for (const Direction direction : kDirections) {
    const Cell neighbour = get_neighbour(cell, direction);
    if (std::min(neighbour.row, neighbour.column) >= 0 &&
        std::max(neighbour.row, neighbour.column) < afterstate_.get_size()) {
      neighbours.push_back(neighbour);
    }
  }
  return neighbours;
}

int MoveOutcome::count_empty_cells() const { return std::popcount(afterstate_.get_empty_mask()); }

std::vector<Cell> MoveOutcome::find_sources(const std::vector<Cell>& destinations) const {
  std::vector<Cell> sources;
  for (const TileMovement& movement : movements_) {
    if (std::ranges::contains(destinations, movement.to)) {
      sources.push_back(movement.from);
    }
  }
  return sources;
}

std::vector<Cell> MoveOutcome::find_active_tiles() const {
  std::vector<Cell> merge_cells;
  std::vector<Cell> moved_cells;
  for (const TileMovement& movement : movements_) {
    if (movement.is_merge) {
      merge_cells.push_back(movement.to);
    } else if (movement.from != movement.to) {
      moved_cells.push_back(movement.from);
    }
  }
  return merge_cells.empty() ? moved_cells : find_sources(merge_cells);
}

bool MoveOutcome::can_lose() const { return count_empty_cells() == 1 && has_spawn_where(has_no_moves); }

bool MoveOutcome::can_force_corner_loss() const {
  return has_spawn_where([&](const Board& board) {
    const auto keeps_corner = [&](Direction direction) {
      Board next_board = board;
      slide_tiles(next_board, direction);
      return next_board != board && has_max_tile_at(next_board, path_.corner);
    };
    return std::ranges::none_of(kDirections, keeps_corner) && !has_no_moves(board);
  });
}

bool MoveOutcome::has_locked_home_line() const {
  Tile previous_tile = Tile::none;
  for (int index = 0; index < afterstate_.get_size(); ++index) {
    const Tile tile = afterstate_[path_.get_cell(index)];
    if (tile == Tile::none || tile == previous_tile) {
      return false;
    }
    previous_tile = tile;
  }
  return true;
}

TileGroup MoveOutcome::find_largest_merge(bool is_chain_only) const {
  const std::vector<Cell> chain = is_chain_only && has_corner() ? find_chain(afterstate_, path_) : std::vector<Cell>{};
  TileGroup largest;
  for (const TileMovement& movement : movements_) {
    if (movement.is_merge && movement.tile > largest.tile &&
        (!is_chain_only || std::ranges::contains(chain, movement.to))) {
      largest = {movement.tile, find_sources({movement.to})};
    }
  }
  return largest;
}

TileGroup MoveOutcome::find_largest_pair() const {
  TileGroup largest;
  for (const Cell cell : afterstate_.get_cells()) {
    for (const Cell neighbour : list_neighbours(cell)) {
      if (afterstate_[cell] > largest.tile && afterstate_[cell] == afterstate_[neighbour]) {
        largest = {afterstate_[cell], find_sources({cell, neighbour})};
      }
    }
  }
  return largest;
}

TileGroup MoveOutcome::find_exposed_tile() const {
  TileGroup largest;
  if (direction_ != path_.along && direction_ != path_.inward) {
    return largest;
  }
  for (const TileMovement& movement : movements_) {
    const bool starts_in_home_line = is_horizontal(path_.along) ? movement.from.row == path_.corner.row
                                                                : movement.from.column == path_.corner.column;
    // After a slide, a line that is not full has its empty cells behind all of its tiles.
    const bool moves_unmerged = movement.from != movement.to && afterstate_[movement.to] == movement.tile;
    if (starts_in_home_line && moves_unmerged && movement.tile > largest.tile) {
      largest = {movement.tile, {movement.from}};
    }
  }
  return largest;
}

TileGroup MoveOutcome::find_tile_with_path_to_corner() const {
  const Tile max_tile = afterstate_.get_max_tile();
  for (const Direction direction : kDirections) {
    Board board = afterstate_;
    std::vector<TileMovement> movements;
    slide_tiles(board, direction, &movements);
    for (const TileMovement& movement : movements) {
      const bool is_corner = list_neighbours(movement.to).size() == 2;
      if (movement.tile == max_tile && !movement.is_merge && is_corner) {
        return {max_tile, find_sources({movement.from})};
      }
    }
  }
  return {};
}

std::vector<Cell> MoveOutcome::find_trapped_tiles() const {
  std::vector<Cell> cells;
  for (const Cell cell : afterstate_.get_cells()) {
    const Tile tile = afterstate_[cell];
    const auto is_much_larger = [&](Cell neighbour) { return afterstate_[neighbour] > get_doubled_tile(tile); };
    if ((tile == Tile::two || tile == Tile::four) && std::ranges::all_of(list_neighbours(cell), is_much_larger)) {
      cells.push_back(cell);
    }
  }
  return find_sources(cells);
}

std::int64_t MoveOutcome::compute_corner_distance() const {
  std::int64_t distance = 0;
  for (const Cell cell : afterstate_.get_cells()) {
    distance += get_value(afterstate_[cell]) *
                (std::abs(cell.row - path_.corner.row) + std::abs(cell.column - path_.corner.column));
  }
  return distance;
}

std::optional<float> MoveOutcome::compute_roughness() const {
  int difference_sum = 0;
  int pair_count = 0;
  for (const Cell cell : afterstate_.get_cells()) {
    for (const Cell neighbour : list_neighbours(cell)) {
      if (afterstate_[cell] != Tile::none && afterstate_[neighbour] != Tile::none) {
        difference_sum += std::abs(get_exponent(afterstate_[cell]) - get_exponent(afterstate_[neighbour]));
        ++pair_count;
      }
    }
  }
  return pair_count > 0 ? std::optional{static_cast<float>(difference_sum) / static_cast<float>(pair_count)}
                        : std::nullopt;
}

}  // namespace brolly::twenty48
