#include "games/match3/rules/level_brush.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace brolly::match3 {
namespace {

constexpr Brush make_piece_brush(Piece piece) { return {Brush::Layer::piece, {piece}}; }
constexpr Brush make_animal_brush(AnimalKind animal) { return {Brush::Layer::animal, {make_animal(animal)}}; }
constexpr Brush make_special_brush(SpecialKind special) {
  return {Brush::Layer::special, {make_animal(AnimalKind::any, special)}};
}
constexpr Brush make_terrain_brush(Terrain terrain, std::uint8_t burrow_number = 0) {
  return {Brush::Layer::terrain, {.piece = kRandomAnimal, .terrain = terrain, .burrow_number = burrow_number}};
}

constexpr std::array kBrushes{
    Brush{Brush::Layer::whole_cell},
    make_piece_brush({PieceKind::hole}),
    Brush{Brush::Layer::mud, {.piece = kRandomAnimal, .mud_depth = 1}},
    Brush{Brush::Layer::mud, {.piece = kRandomAnimal, .mud_depth = kMaxMudDepth}},
    make_piece_brush(make_crate(1)),
    make_piece_brush(make_crate(2)),
    make_piece_brush(make_crate(3)),
    make_piece_brush({PieceKind::egg}),
    Brush{Brush::Layer::cage, {{.kind = PieceKind::animal, .is_caged = true}}},
    make_piece_brush({PieceKind::vine}),
    make_terrain_brush(Terrain::stream_left),
    make_terrain_brush(Terrain::stream_right),
    make_terrain_brush(Terrain::burrow_entrance, 1),
    make_terrain_brush(Terrain::burrow_exit, 1),
    make_piece_brush({PieceKind::cub}),
    make_piece_brush({PieceKind::mother}),
    make_special_brush(SpecialKind::row),
    make_special_brush(SpecialKind::column),
    make_special_brush(SpecialKind::bomb),
    make_piece_brush({PieceKind::rainbow}),
    make_animal_brush(AnimalKind::fox),
    make_animal_brush(AnimalKind::chick),
    make_animal_brush(AnimalKind::panda),
    make_animal_brush(AnimalKind::elephant),
    make_animal_brush(AnimalKind::frog),
    make_animal_brush(AnimalKind::rabbit),
    make_animal_brush(AnimalKind::owl),
};

/// Returns `target` with `layer` taken from `source`.
CellContent copy_layer(CellContent target, const CellContent& source, Brush::Layer layer) {
  using enum Brush::Layer;
  const bool needs_animal = layer == animal || layer == special || layer == cage;
  if ((needs_animal && !target.piece.is_animal()) || target.piece.kind == PieceKind::hole ||
      (layer == mud && target.piece.kind == PieceKind::mother)) {
    target.piece = kRandomAnimal;
  }
  switch (layer) {
    case whole_cell: return source;
    case piece: target.piece = source.piece; break;
    case animal: target.piece.animal = source.piece.animal; break;
    case special: target.piece.special = source.piece.special; break;
    case cage: target.piece.is_caged = source.piece.is_caged; break;
    case mud: target.mud_depth = source.mud_depth; break;
    case terrain:
      target.terrain = source.terrain;
      target.burrow_number = source.burrow_number;
      break;
  }
  if (target.piece.kind == PieceKind::mother) {
    target.mud_depth = 0;
  }
  return target.piece.kind == PieceKind::hole ? CellContent{target.piece} : target;
}

std::optional<std::uint8_t> find_unused_burrow_number(const Board& board, Terrain terrain) {
  for (std::uint8_t number = 1; number <= kMaxBurrowNumber; ++number) {
    if (std::ranges::none_of(board, [&](const CellContent& content) {
          return content.terrain == terrain && content.burrow_number == number;
        })) {
      return number;
    }
  }
  return std::nullopt;
}

}  // namespace

std::span<const Brush> get_brushes() { return kBrushes; }

bool has_brush_content(const CellContent& content, const Brush& brush) {
  return brush.layer == Brush::Layer::terrain ? content.terrain == brush.content.terrain
                                              : copy_layer(content, brush.content, brush.layer) == content;
}

void paint_cell(Board& board, Cell cell, const Brush& brush) {
  if (has_brush_content(board[cell], brush)) {
    return;
  }
  CellContent source = brush.content;
  if (source.is_burrow()) {
    const std::optional<std::uint8_t> number = find_unused_burrow_number(board, source.terrain);
    if (!number) {
      return;
    }
    source.burrow_number = *number;
  }
  board[cell] = copy_layer(board[cell], source, brush.layer);
}

void erase_brush_content(Board& board, Cell cell, const Brush& brush) {
  if (has_brush_content(board[cell], brush)) {
    board[cell] = copy_layer(board[cell], {kRandomAnimal}, brush.layer);
  }
}

Board resize_layout(const Board& layout, int row_count, int column_count) {
  Board resized{row_count, column_count, {kRandomAnimal}};
  for (const Cell cell : resized.get_cells()) {
    if (layout.contains(cell)) {
      resized[cell] = layout[cell];
    }
  }
  return resized;
}

}  // namespace brolly::match3
