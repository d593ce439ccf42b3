#pragma once

#include <cstdint>
#include <span>

#include "games/match3/rules/board.hpp"

// Painting the layout of a level. Every result is a cell that parse_cell accepts.
namespace brolly::match3 {

inline constexpr Piece kRandomAnimal = make_animal(AnimalKind::any);

struct Brush {
  /// The part of a cell that a brush sets. The other parts stay, unless they are incompatible.
  enum class Layer : std::uint8_t { whole_cell, piece, animal, special, cage, mud, terrain };

  Layer layer{};
  /// The result of painting a cell that has only a random animal.
  CellContent content{kRandomAnimal};
};

/// Returns the editor's palette, with which every cell of a level file can be painted.
[[nodiscard]] std::span<const Brush> get_brushes();

/// Whether `content` has what `brush` paints.
[[nodiscard]] bool has_brush_content(const CellContent& content, const Brush& brush);
/// A new burrow entrance or exit gets the lowest number that lacks one. If there is none, `board` is unchanged.
void paint_cell(Board& board, Cell cell, const Brush& brush);
/// Removes what `brush` paints, if `cell` has it.
void erase_brush_content(Board& board, Cell cell, const Brush& brush);

/// Adds or removes rows at the bottom and columns at the right.
[[nodiscard]] Board resize_layout(const Board& layout, int row_count, int column_count);

}  // namespace brolly::match3
