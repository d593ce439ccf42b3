#include "games/match3/renderer/brush_palette.hpp"

#include <array>
#include <format>
#include <span>
#include <utility>

#include "games/match3/renderer/icon_grid.hpp"
#include "games/match3/renderer/layout_renderer.hpp"
#include "games/match3/renderer/piece_renderer.hpp"
#include "games/match3/renderer/terrain_renderer.hpp"
#include "games/match3/rules/level_brush.hpp"
#include "ui/buttons.hpp"

namespace brolly::match3 {
namespace {

LocalisedText get_piece_brush_name(const Piece& piece) {
  switch (piece.kind) {
    case PieceKind::rainbow: return tr("Rainbow");
    case PieceKind::egg: return tr("Egg");
    case PieceKind::crate: return tr_count("Crate, {} layer", "Crate, {} layers", piece.layer_count);
    case PieceKind::vine: return tr("Vine");
    case PieceKind::cub: return tr("Cub");
    case PieceKind::mother: return tr("Mother");
    default: return tr("Hole");
  }
}

LocalisedText get_brush_name(const Brush& brush) {
  const CellContent& content = brush.content;
  switch (brush.layer) {
    case Brush::Layer::piece: return get_piece_brush_name(content.piece);
    case Brush::Layer::animal:
      return std::array{tr("Fox"), tr("Chick"), tr("Panda"), tr("Elephant"), tr("Frog"), tr("Rabbit"), tr("Owl")}.at(
          std::to_underlying(content.piece.animal));
    case Brush::Layer::special:
      return std::array{tr("Striped across"), tr("Striped upright"), tr("Bomb")}.at(
          std::to_underlying(content.piece.special) - 1);
    case Brush::Layer::cage: return tr("Cage");
    case Brush::Layer::mud: return content.mud_depth == 1 ? tr("Mud") : tr("Deep mud");
    case Brush::Layer::terrain:
      return std::array{tr("Stream, left"), tr("Stream, right"), tr("Burrow, way in"), tr("Burrow, way out")}.at(
          std::to_underlying(content.terrain) - 1);
    case Brush::Layer::whole_cell: break;
  }
  return tr("Any animal");
}

void draw_brush_icon(ui::DrawContext& context, Rect rect, const Brush& brush) {
  const CellContent& content = brush.content;
  if (content.piece.kind == PieceKind::hole) {
    draw_hole_outline(context.canvas, rect.scale_by(1.6F));
  } else if (content.mud_depth > 0) {
    context.canvas.draw_svg(std::format("match3/mud_{}", content.mud_depth), rect);
  } else if (content.terrain != Terrain::ground) {
    const Board board{1, 1, content};
    const BoardLayout layout{rect.scale_by(0.9F), rect.width * 0.9F};
    draw_terrain_floor(context.canvas, layout, board);
    if (content.is_burrow()) {
      draw_terrain_markers(context.canvas, layout, board);
    }
    const float stream_degrees = content.terrain == Terrain::stream_left ? 180 : 0;
    ui::draw_icon(context, "arrow", rect.scale_by(0.5F), content.is_stream() ? kWhite : context.theme.text,
                  content.is_stream() ? stream_degrees : 90);
  } else {
    draw_piece(context.canvas, content.piece, rect.scale_by(1.06F));
  }
}

}  // namespace

void draw_brush_palette(ui::DrawContext& context, Rect area, int selected_index,
                        const std::function<void(int)>& on_select) {
  const std::span<const Brush> brushes = get_brushes();
  const auto brush_count = static_cast<int>(brushes.size());
  Rect name_row = area.cut_bottom(context.canvas.has_larger_text() ? 56 : 38, 10);
  const IconGrid grid{area, brush_count};
  for (int index = 0; index < brush_count; ++index) {
    const Rect icon_rect =
        grid.draw_item(context, index, {.on_activate = std::bind_front(on_select, index)}, index == selected_index);
    draw_brush_icon(context, icon_rect, brushes[index]);
  }

  for (const int step : {-1, 1}) {
    const Command shortcut = step < 0 ? Command::hint : Command::autoplay;
    const ui::Widget widget{
        .bounds = step < 0 ? name_row.cut_left(52, 4) : name_row.cut_right(52, 4),
        .on_activate = std::bind_front(on_select, (selected_index + step + brush_count) % brush_count),
        .shortcut = shortcut,
        .is_repeatable = true};
    Rect content = ui::draw_card_button(context, widget, context.theme.inset_surface, 10).inset(4, 0);
    content.cut_right(ui::draw_key_hint(context, content, shortcut, context.theme.text));
    ui::draw_icon(context, "chevron", content.clamp_size(16, 16), context.theme.text, step < 0 ? 180 : 0);
  }
  context.canvas.draw_text(
      get_brush_name(brushes[selected_index]), name_row,
      {.size = name_row.width < 160 ? 15.0F : 17.0F, .colour = context.theme.text, .align = ui::TextAlign::centre});
}

}  // namespace brolly::match3
