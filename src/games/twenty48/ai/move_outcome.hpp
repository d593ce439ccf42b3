#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/twenty48/ai/chain.hpp"
#include "games/twenty48/rules/board.hpp"

namespace brolly::twenty48 {

/// A tile that a sentence names, and the cells that it concerns. `tile` is Tile::none if there is no such tile.
struct TileGroup {
  Tile tile = Tile::none;
  std::vector<Cell> cells;
};

/// The facts about one legal move that a player can check on the board. All cells are those before the slide.
class MoveOutcome {
 public:
  /// `path` is the chain path of `board`.
  MoveOutcome(const Board& board, const ChainPath& path, Direction direction);

  [[nodiscard]] Direction get_direction() const { return direction_; }
  [[nodiscard]] const Board& get_afterstate() const { return afterstate_; }
  [[nodiscard]] int count_empty_cells() const;

  /// Returns the cells of the tiles that end in one of `destinations`.
  [[nodiscard]] std::vector<Cell> find_sources(const std::vector<Cell>& destinations) const;
  /// Returns the cells of the tiles that merge or, if none does, of those that move.
  [[nodiscard]] std::vector<Cell> find_active_tiles() const;

  /// Whether some spawn ends the game.
  [[nodiscard]] bool can_lose() const;
  /// Whether the largest tile ends in the path's corner.
  [[nodiscard]] bool has_corner() const { return has_max_tile_at(afterstate_, path_.corner); }
  /// Whether after some spawn there are legal moves, and all take the largest tile out of the path's corner.
  [[nodiscard]] bool can_force_corner_loss() const;
  /// Whether the home line ends full and without equal neighbours, so that no slide along it moves its tiles.
  [[nodiscard]] bool has_locked_home_line() const;

  /// Returns the largest pair that merges; with `is_chain_only`, the largest whose result is in the chain.
  [[nodiscard]] TileGroup find_largest_merge(bool is_chain_only) const;
  /// Returns the largest pair that ends side by side.
  [[nodiscard]] TileGroup find_largest_pair() const;
  /// Returns the largest tile of the home line that slides away from the corner and leaves an empty cell behind it.
  [[nodiscard]] TileGroup find_exposed_tile() const;
  /// Returns a largest tile that ends on an edge with only empty cells between it and a corner.
  [[nodiscard]] TileGroup find_tile_with_path_to_corner() const;
  /// Returns the 2s and 4s that end with only neighbours of four times their value or more.
  [[nodiscard]] std::vector<Cell> find_trapped_tiles() const;
  /// Returns the sum over the tiles of their value times their distance from the corner, in cells.
  [[nodiscard]] std::int64_t compute_corner_distance() const;
  /// Returns the mean difference between the exponents of neighbouring tiles, or std::nullopt if there are none.
  [[nodiscard]] std::optional<float> compute_roughness() const;

 private:
  /// Whether `predicate` holds for the afterstate with some spawn.
  [[nodiscard]] bool has_spawn_where(const auto& predicate) const;
  [[nodiscard]] std::vector<Cell> list_neighbours(Cell cell) const;

  ChainPath path_;
  Direction direction_;
  Board afterstate_;
  std::vector<TileMovement> movements_;
};

}  // namespace brolly::twenty48
