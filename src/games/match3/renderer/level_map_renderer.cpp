#include "games/match3/renderer/level_map_renderer.hpp"

#include <algorithm>

#include "games/match3/renderer/background.hpp"
#include "games/match3/renderer/goal_renderer.hpp"
#include "games/match3/renderer/labels.hpp"
#include "games/match3/renderer/piece_renderer.hpp"
#include "games/match3/renderer/road_renderer.hpp"

namespace brolly::match3 {

const Level& LevelMapRenderer::get_level(int level_number) {
  if (!loaded_levels_.contains(level_number)) {
    loaded_levels_.emplace(level_number, levels_.load_level_or_placeholder(level_number));
  }
  return loaded_levels_.at(level_number);
}

std::vector<ui::Chapter> LevelMapRenderer::list_chapters() const {
  std::vector<ui::Chapter> chapters;
  chapters.reserve(kWorldCount);
  for (int index = 0; index < kWorldCount; ++index) {
    chapters.push_back({get_world_name(index), kFirstLevelNumbers.at(index + 1) - kFirstLevelNumbers.at(index)});
  }
  return chapters;
}

void LevelMapRenderer::draw_background(ui::DrawContext& context, int chapter_index, float horizon_y) {
  draw_map_background(context, chapter_index, horizon_y);
}

void LevelMapRenderer::draw_path(ui::DrawContext& context, int chapter_index, const ui::LevelPath& path) {
  draw_road(context, path, get_world_theme(chapter_index).road_kind);
}

void LevelMapRenderer::draw_chapter_icon(ui::DrawContext& context, int chapter_index, Rect rect) {
  context.canvas.draw_svg(get_world_theme(chapter_index).icon_name, rect);
}

void LevelMapRenderer::draw_node_decoration(ui::DrawContext& context, int level_number, Rect node_rect, bool is_next) {
  if (get_level(level_number).metadata.is_hard) {
    context.canvas.draw_svg("match3/hard_level", node_rect.scale_by(1.42F));
    const float label_height = std::max(18.0F, node_rect.height * 0.28F);
    draw_hard_label(context.canvas,
                    {node_rect.x - label_height, node_rect.y - label_height * 0.95F, node_rect.width + 2 * label_height,
                     label_height},
                    ui::TextAlign::centre);
  }
  if (is_next) {
    const float radius = node_rect.width / 2;
    draw_piece(context.canvas, make_animal(get_world_theme(get_level_world_index(level_number)).marker_animal),
               node_rect.scale_by(0.85F).translate_by({radius * 0.75F, -radius * 1.05F}), FaceExpression::happy,
               {.degrees = 22});
  }
}

void LevelMapRenderer::draw_level_summary(ui::DrawContext& context, int level_number, Rect rect) {
  const Level& level = get_level(level_number);
  if (level.goals.empty()) {
    context.canvas.draw_text(tr("Level {} is missing or damaged", level.metadata.number), rect,
                             {.size = 19, .colour = context.theme.muted_text});
    return;
  }
  // Larger text needs the whole width for the title.
  const bool has_larger_text = context.canvas.has_larger_text();
  Rect detail_row = has_larger_text ? rect.cut_bottom(rect.height / 2) : Rect{};
  const float goals_width = std::min(rect.width * (context.canvas.has_larger_text() ? 0.6F : 0.55F),
                                     92 * context.canvas.get_text_scale() * static_cast<float>(level.goals.size()));
  draw_goals(context, (has_larger_text ? detail_row : rect).cut_right(goals_width, 8), level.goals);
  detail_row = has_larger_text ? detail_row.clamp_size(detail_row.width, 18) : rect.cut_bottom(18);
  const float moves_width = context.canvas.draw_text(tr_count("{} move", "{} moves", level.move_limit), detail_row,
                                                     {.size = 15, .colour = context.theme.muted_text});
  detail_row.cut_left(moves_width, 8);
  // The level's node has the label too.
  if (level.metadata.is_hard && (!has_larger_text || detail_row.width > 110)) {
    draw_hard_label(context.canvas, detail_row.inset(0, -1), ui::TextAlign::left);
  }
  context.canvas.draw_text(format_level_title(level.metadata), rect,
                           {.size = 21, .colour = context.theme.text, .weight = ui::FontWeight::heavy});
}

}  // namespace brolly::match3
