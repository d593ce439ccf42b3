#include "games/twenty48/renderer/puzzle_map.hpp"

#include <array>
#include <cmath>
#include <ranges>

#include "games/twenty48/renderer/board_renderer.hpp"
#include "games/twenty48/renderer/puzzle_renderer.hpp"
#include "games/twenty48/renderer/tile_palette.hpp"
#include "games/twenty48/renderer/tile_renderer.hpp"
#include "ui/layout.hpp"

namespace brolly::twenty48 {
namespace {

constexpr float kNodeCornerRadius = 0.2F;

struct ChapterArt {
  LocalisedText title;
  /// The chapter's idea, in one sentence.
  LocalisedText lesson;
  Colour tint;
  /// The exponents of a bottom row that illustrates the lesson.
  std::array<int, kClassicBoardSize> row_exponents{};
};

std::array<ChapterArt, kPuzzleChapterCount> list_chapter_art() {
  return {{{tr("The corner"),
            tr("Keep your largest tile in the corner, and bring the others to it."),
            rgb(0xf0a030),
            {6, 0, 0, 0}},
           {tr("The locked row"),
            tr("A full row with no pair cannot move. Lock it, and sliding right is safe."),
            rgb(0xe2543e),
            {7, 5, 2, 1}},
           {tr("The chain"),
            tr("Line tiles up so that each is half of the one before, and they merge in a run."),
            rgb(0x8360e0),
            {8, 7, 6, 5}},
           {tr("The lost corner"),
            tr("A small tile has taken the corner. Merge it or move it, and slide back in."),
            rgb(0x3573c4),
            {1, 8, 7, 6}},
           {tr("Crowded boards"),
            tr("With no room left, choose the merge that makes another merge."),
            rgb(0x3f9a4c),
            {3, 4, 3, 2}},
           {tr("The final merge"),
            tr("All the pieces are there. Bring them home in order."),
            rgb(0xe0b010),
            {10, 9, 8, 8}}}};
}

/// Fills the canvas below `top` with the cells of a board that is larger than the window.
void draw_cell_pattern(ui::DrawContext& context, float top, Colour frame_colour, Colour cell_colour) {
  const Rect bounds = context.canvas.get_bounds();
  const float pitch = context.canvas.snap_to_pixel(96);
  context.canvas.fill_rect({0, top, bounds.width, bounds.height - top}, frame_colour);
  const int column_count = static_cast<int>(std::ceil(bounds.width / pitch));
  const int row_count = static_cast<int>(std::ceil((bounds.height - top) / pitch));
  const Point origin{(bounds.width - pitch * static_cast<float>(column_count)) / 2, top + 5};
  for (const Cell cell : CellRange{row_count, column_count}) {
    const Rect rect = Rect{origin.x, origin.y, pitch, pitch}.translate_by(to_point(cell) * pitch);
    context.canvas.fill_rounded_rect(rect.inset(5), 14, cell_colour);
  }
}

}  // namespace

std::vector<ui::Chapter> PuzzleMap::list_chapters() const {
  const auto make_chapter = [](const ChapterArt& art) { return ui::Chapter{art.title, kPuzzlesPerChapter}; };
  return list_chapter_art() | std::views::transform(make_chapter) | std::ranges::to<std::vector>();
}

void PuzzleMap::draw_background(ui::DrawContext& context, int chapter_index, float horizon_y) {
  const ChapterArt art = list_chapter_art()[chapter_index];
  const Colour background = context.theme.background;
  const float top = horizon_y + 30;
  context.canvas.fill_rect(context.canvas.get_bounds(), background);
  // A warm tint would turn the dark background brown.
  const Colour frame_colour = context.theme.is_dark ? mix(background, kBlack, 0.3F) : mix(background, art.tint, 0.3F);
  draw_cell_pattern(context, top, frame_colour,
                    context.theme.is_dark ? background : mix(frame_colour, background, 0.3F));

  const Rect content = ui::get_content_area(context);
  Rect band{content.x, content.y + ui::kButtonHeight + 10, content.width,
            context.canvas.has_larger_text() ? 56.0F : 48.0F};
  if (band.width > 700 * context.canvas.get_text_scale()) {
    const Rect row = band.cut_right(4 * band.height + 18, 16);
    for (int index = 0; index < kClassicBoardSize; ++index) {
      const Rect rect = row.get_column(index, kClassicBoardSize, 6);
      context.canvas.fill_rounded_rect(rect, 7, context.theme.inset_surface);
      if (const Tile tile = tile_from_exponent(art.row_exponents[index]); tile != Tile::none) {
        draw_tile(context, rect, tile);
      }
    }
  }
  context.canvas.draw_paragraph(art.lesson, band,
                                {.size = 18, .colour = context.theme.muted_text, .weight = ui::FontWeight::medium});
}

void PuzzleMap::draw_path(ui::DrawContext& context, int /*chapter_index*/, const ui::LevelPath& path) {
  path.draw_road(context.canvas, context.theme.is_dark ? context.theme.inset_surface : context.theme.surface);
  const float side = path.get_road_radius() * 0.7F;
  path.for_each_point(side * 2.4F, [&](Point point, Point /*tangent*/) {
    context.canvas.fill_rounded_rect(Rect::from_centre(point, side, side), side * 0.25F,
                                     context.theme.muted_text.scale_alpha(0.3F));
  });
}

void PuzzleMap::draw_chapter_icon(ui::DrawContext& context, int chapter_index, Rect rect) {
  draw_tile_label(context, rect.clamp_size(54, 28), tile_from_exponent(6 + chapter_index));
}

// Along a chapter, the nodes have the colours of the tiles from 8 to 4096.
ui::LevelNodeStyle PuzzleMap::get_node_style(const ui::DrawContext& context, int level_number) const {
  const TileStyle style =
      get_tile_style(context.preferences.tile_palette, tile_from_exponent(3 + (level_number - 1) % kPuzzlesPerChapter));
  return {.corner_radius = kNodeCornerRadius, .fill_colour = style.fill, .text_colour = style.number};
}

void PuzzleMap::draw_node_decoration(ui::DrawContext& context, int /*level_number*/, Rect node_rect, bool is_next) {
  if (is_next) {
    context.canvas.fill_rounded_rect(node_rect.inset(-14).translate_by({0, 2}),
                                     node_rect.width * kNodeCornerRadius + 14, ui::kGold);
  }
}

void PuzzleMap::draw_level_summary(ui::DrawContext& context, int level_number, Rect rect) {
  if (!puzzles_.contains(level_number)) {
    puzzles_.emplace(level_number, load_puzzle_(level_number));
  }
  const std::optional<GameState>& state = puzzles_.at(level_number);
  if (!state) {
    context.canvas.draw_text(tr("Puzzle {}", level_number), rect, {.size = 19, .colour = context.theme.text});
    return;
  }
  const Puzzle& puzzle = *state->puzzle;
  draw_board(context, BoardLayout(context.canvas, rect.cut_left(rect.height, 14), kClassicBoardSize), state->board);
  Rect heading = rect.cut_top(rect.height * 0.55F);
  heading.cut_right(
      context.canvas.draw_text(tr("Par {}", puzzle.par), heading,
                               {.size = 17, .colour = context.theme.positive, .align = ui::TextAlign::right}));
  context.canvas.draw_text(
      LocalisedText::from_format("{} · {}", {level_number, LocalisedText::from_message_id(puzzle.name)}), heading,
      {.size = 19, .colour = context.theme.text});
  context.canvas.draw_text(describe_puzzle_goal(puzzle.goal), rect,
                           {.size = 15, .colour = context.theme.muted_text, .weight = ui::FontWeight::medium});
}

}  // namespace brolly::twenty48
