#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "core/grid.hpp"

namespace brolly::match3 {

/// Written `a` to `g`. In a layout, `any` is a placeholder that fill_board replaces. Pieces other than animals have it.
enum class AnimalKind : std::uint8_t { fox, chick, panda, elephant, frog, rabbit, owl, any };
inline constexpr std::array kAnimalKinds{AnimalKind::fox,  AnimalKind::chick,  AnimalKind::panda, AnimalKind::elephant,
                                         AnimalKind::frog, AnimalKind::rabbit, AnimalKind::owl};
using AnimalKinds = std::vector<AnimalKind>;

/// With fewer kinds, cascades would rarely terminate.
inline constexpr int kMinAnimalKindCount = 4;
/// Bounds of the row count and the column count.
inline constexpr int kMinBoardSize = 3;
inline constexpr int kMaxBoardSize = 9;
inline constexpr int kMaxMudDepth = 2;
inline constexpr int kMaxBurrowNumber = 9;

[[nodiscard]] inline AnimalKinds get_first_animal_kinds(int count) {
  return {kAnimalKinds.begin(), kAnimalKinds.begin() + count};
}

enum class SpecialKind : std::uint8_t { none, row, column, bomb };

/// A cell is `empty` only between a cascade step and the refill that follows it.
enum class PieceKind : std::uint8_t { empty, hole, animal, rainbow, egg, crate, vine, cub, mother };

struct Piece {
  PieceKind kind = PieceKind::empty;
  AnimalKind animal = AnimalKind::any;
  SpecialKind special = SpecialKind::none;
  bool is_caged = false;
  /// Nonzero only for a crate.
  std::uint8_t layer_count = 0;

  [[nodiscard]] bool is_animal() const { return kind == PieceKind::animal; }
  [[nodiscard]] bool is_special() const { return special != SpecialKind::none || kind == PieceKind::rainbow; }
  /// A breakable piece loses a layer to an adjacent match.
  [[nodiscard]] bool is_breakable() const { return kind == PieceKind::crate || kind == PieceKind::vine; }
  /// Whether a blast or a net affects this piece.
  [[nodiscard]] bool is_destructible() const { return is_animal() || kind == PieceKind::rainbow || is_breakable(); }
  /// A fixed piece does not fall, and blocks the pieces above it.
  [[nodiscard]] bool is_fixed() const {
    return is_caged || is_breakable() || kind == PieceKind::cub || kind == PieceKind::mother;
  }
  /// A movable piece falls and can be swapped.
  [[nodiscard]] bool is_movable() const { return !is_fixed() && kind != PieceKind::empty && kind != PieceKind::hole; }
  [[nodiscard]] bool is_plain_animal() const { return is_animal() && !is_caged && !is_special(); }

  bool operator==(const Piece&) const = default;
};

[[nodiscard]] constexpr Piece make_animal(AnimalKind animal, SpecialKind special = SpecialKind::none) {
  return {PieceKind::animal, animal, special};
}
[[nodiscard]] constexpr Piece make_crate(int layer_count) {
  return {.kind = PieceKind::crate, .layer_count = static_cast<std::uint8_t>(layer_count)};
}

/// A permanent property of a cell. A hole has `ground`.
enum class Terrain : std::uint8_t { ground, stream_left, stream_right, burrow_entrance, burrow_exit };

struct CellContent {
  Piece piece;
  std::uint8_t mud_depth = 0;
  Terrain terrain = Terrain::ground;
  /// From 1 to kMaxBurrowNumber in a burrow's entrance and in its exit, otherwise 0.
  std::uint8_t burrow_number = 0;

  [[nodiscard]] bool is_stream() const { return terrain == Terrain::stream_left || terrain == Terrain::stream_right; }
  [[nodiscard]] bool is_burrow() const {
    return terrain == Terrain::burrow_entrance || terrain == Terrain::burrow_exit;
  }
  bool operator==(const CellContent&) const = default;
};

using Board = Grid<CellContent>;

/// A set of the cells of a board of up to kMaxBoardSize rows and columns.
class CellSet {
 public:
  void insert(Cell cell) { bits_[get_index(cell)] = true; }
  void insert(const CellSet& other) { bits_ |= other.bits_; }
  [[nodiscard]] bool contains(Cell cell) const { return bits_[get_index(cell)]; }
  [[nodiscard]] bool empty() const { return bits_.none(); }
  [[nodiscard]] int size() const { return static_cast<int>(bits_.count()); }

  /// Returns the cells in row-major order.
  [[nodiscard]] std::vector<Cell> to_vector() const {
    std::vector<Cell> cells;
    const std::size_t count = bits_.count();
    cells.reserve(count);
    for (int index = 0; cells.size() < count; ++index) {
      if (bits_[index]) {
        cells.push_back({index / kMaxBoardSize, index % kMaxBoardSize});
      }
    }
    return cells;
  }

  friend CellSet operator&(CellSet first, const CellSet& second) {
    first.bits_ &= second.bits_;
    return first;
  }
  bool operator==(const CellSet&) const = default;

 private:
  static std::size_t get_index(Cell cell) { return cell.row * kMaxBoardSize + cell.column; }

  std::bitset<kMaxBoardSize * kMaxBoardSize> bits_;
};

/// Returns the cells whose Piece satisfies `predicate`, in row-major order.
template <typename Predicate>
[[nodiscard]] std::vector<Cell> find_cells(const Board& board, Predicate predicate) {
  std::vector<Cell> cells;
  for (const Cell cell : board.get_cells()) {
    if (std::invoke(predicate, board[cell].piece)) {
      cells.push_back(cell);
    }
  }
  return cells;
}

/// Returns the nearest cell above `cell` that is not a hole. Its row is -1 if there is none.
[[nodiscard]] inline Cell find_cell_above(const Board& board, Cell cell) {
  do {
    --cell.row;
  } while (cell.row >= 0 && board[cell].piece.kind == PieceKind::hole);
  return cell;
}

/// Returns the lowest cell of `column` that is not a hole. Its row is -1 if there is none.
[[nodiscard]] inline Cell find_bottom_cell(const Board& board, int column) {
  return find_cell_above(board, {board.get_row_count(), column});
}

}  // namespace brolly::match3
