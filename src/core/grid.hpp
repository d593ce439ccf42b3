#pragma once

#include <compare>
#include <cstddef>
#include <vector>

#include "core/direction.hpp"
#include "core/geometry.hpp"

namespace brolly {

struct Cell {
  int row = 0;
  int column = 0;
  auto operator<=>(const Cell&) const = default;
};

[[nodiscard]] constexpr Cell get_neighbour(Cell cell, Direction direction, int distance = 1) {
  (is_horizontal(direction) ? cell.column : cell.row) += get_sign(direction) * distance;
  return cell;
}

/// Returns the position of `cell` in cell units: x is the column and y is the row.
[[nodiscard]] constexpr Point to_point(Cell cell) {
  return {static_cast<float>(cell.column), static_cast<float>(cell.row)};
}

/// All cells of a grid in row-major order, for `for (const Cell cell : grid.get_cells())`.
struct CellRange {
  struct Iterator {
    Cell cell;
    int column_count = 0;

    constexpr Cell operator*() const { return cell; }
    constexpr Iterator& operator++() {
      if (++cell.column == column_count) {
        cell = {cell.row + 1, 0};
      }
      return *this;
    }
    constexpr bool operator==(const Iterator& other) const { return cell.row == other.cell.row; }
  };

  int row_count = 0;
  int column_count = 0;

  [[nodiscard]] constexpr Iterator begin() const { return {{0, 0}, column_count}; }
  [[nodiscard]] constexpr Iterator end() const { return {{column_count > 0 ? row_count : 0, 0}, column_count}; }
};

template <typename T>
class Grid {
 public:
  Grid() = default;
  Grid(int row_count, int column_count, const T& initial_value = {})
      : row_count_(row_count),
        column_count_(column_count),
        values_(static_cast<std::size_t>(row_count) * column_count, initial_value) {}

  [[nodiscard]] int get_row_count() const { return row_count_; }
  [[nodiscard]] int get_column_count() const { return column_count_; }
  [[nodiscard]] CellRange get_cells() const { return {row_count_, column_count_}; }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < row_count_ && cell.column >= 0 && cell.column < column_count_;
  }

  T& operator[](Cell cell) { return values_[get_index(cell)]; }
  const T& operator[](Cell cell) const { return values_[get_index(cell)]; }

  auto begin() { return values_.begin(); }
  auto end() { return values_.end(); }
  [[nodiscard]] auto begin() const { return values_.begin(); }
  [[nodiscard]] auto end() const { return values_.end(); }

  bool operator==(const Grid&) const = default;

 private:
  [[nodiscard]] std::size_t get_index(Cell cell) const {
    return static_cast<std::size_t>(cell.row) * column_count_ + cell.column;
  }

  int row_count_ = 0;
  int column_count_ = 0;
  std::vector<T> values_;
};

}  // namespace brolly
