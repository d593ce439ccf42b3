#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "core/direction.hpp"
#include "core/game_status.hpp"
#include "core/grid.hpp"

namespace brolly::twenty48 {

/// A tile, stored as its exponent: `Tile{3}` has the value 8.
enum class Tile : std::uint8_t { none, two, four };

[[nodiscard]] constexpr int get_exponent(Tile tile) { return std::to_underlying(tile); }
[[nodiscard]] constexpr Tile tile_from_exponent(int exponent) { return static_cast<Tile>(exponent); }
[[nodiscard]] constexpr Tile get_doubled_tile(Tile tile) { return tile_from_exponent(get_exponent(tile) + 1); }
[[nodiscard]] constexpr std::int64_t get_value(Tile tile) {
  return tile == Tile::none ? 0 : std::int64_t{1} << get_exponent(tile);
}

/// Throws InputError unless `value` is 0 or a power of two greater than 1.
[[nodiscard]] Tile tile_from_value(std::int64_t value);

inline constexpr int kMinBoardSize = 3;
inline constexpr int kClassicBoardSize = 4;
inline constexpr int kMaxBoardSize = 8;
/// The largest tile that `--board` accepts.
inline constexpr Tile kMaxCustomTile{40};

/// A square grid of tiles. Unlike Grid, it is copied without allocation, which the search does at every node.
class Board {
 public:
  /// Throws InputError unless `size` is in [kMinBoardSize, kMaxBoardSize].
  explicit Board(int size);

  [[nodiscard]] int get_size() const { return size_; }
  [[nodiscard]] CellRange get_cells() const { return {size_, size_}; }
  Tile& operator[](Cell cell) { return tiles_[get_index(cell)]; }
  const Tile& operator[](Cell cell) const { return tiles_[get_index(cell)]; }

  [[nodiscard]] Tile get_max_tile() const;
  [[nodiscard]] std::int64_t get_tile_sum() const;
  [[nodiscard]] int count_empty_cells() const;
  /// Bit i is set if the cell with row-major index i is empty.
  [[nodiscard]] std::uint64_t get_empty_mask() const;
  /// Returns a copy with a tile at the row-major `cell_index`.
  [[nodiscard]] Board with_tile(int cell_index, int exponent) const;
  [[nodiscard]] std::uint64_t compute_hash() const;

  bool operator==(const Board&) const = default;

 private:
  [[nodiscard]] std::size_t get_index(Cell cell) const {
    return static_cast<std::size_t>(cell.row) * size_ + cell.column;
  }

  std::array<Tile, std::size_t{kMaxBoardSize} * kMaxBoardSize> tiles_{};
  int size_;
};

/// The path of one tile in a slide. For a stationary tile, `from` equals `to`.
struct TileMovement {
  Tile tile{};
  Cell from;
  Cell to;
  /// The tile merged into the tile of the preceding movement.
  bool is_merge = false;
  bool operator==(const TileMovement&) const = default;
};

/// Slides and merges the tiles, and returns the points scored. Appends one entry per tile to `movements` if not null.
Score slide_tiles(Board& board, Direction direction, std::vector<TileMovement>* movements = nullptr);

[[nodiscard]] bool can_slide(const Board& board, Direction direction);
[[nodiscard]] bool has_no_moves(const Board& board);

/// Parses the value of `--board`, such as "2,2,0/0,4,0/0,0,0". Throws InputError.
[[nodiscard]] Board parse_board(std::string_view text);

}  // namespace brolly::twenty48
