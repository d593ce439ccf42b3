#include "games/runner/renderer/stage_map_renderer.hpp"

#include <array>
#include <cstddef>
#include <string_view>

#include "core/asset_error.hpp"
#include "games/runner/renderer/district_theme.hpp"
#include "games/runner/renderer/tutorial_renderer.hpp"

namespace brolly::runner {
namespace {

void draw_stage_goal(ui::DrawContext& context, Rect rect, std::string_view icon, int value) {
  context.canvas.draw_svg(icon, rect.cut_left(26, 6));
  context.canvas.draw_text(value, rect, {.size = 19, .colour = context.theme.text});
}

}  // namespace

const std::optional<Stage>& StageMapRenderer::get_stage(int stage_number) {
  const auto [entry, is_new] = loaded_stages_.try_emplace(stage_number);
  try {
    if (is_new) {
      entry->second = load_stage(assets_directory_, stage_number);
    }
  } catch (const AssetError&) {  // NOLINT(bugprone-empty-catch): the summary says so, and opening it names the file
  }
  return entry->second;
}

std::vector<ui::Chapter> StageMapRenderer::list_chapters() const {
  std::vector<ui::Chapter> chapters;
  chapters.reserve(kDistricts.size());
  for (const District district : kDistricts) {
    chapters.push_back({get_district_title(district), kStagesPerDistrict});
  }
  return chapters;
}

void StageMapRenderer::draw_background(ui::DrawContext& context, int chapter_index, float horizon_y) {
  ui::Canvas& canvas = context.canvas;
  Rect bounds = canvas.get_bounds();
  IllustrationSpec illustration = make_district_illustration(kDistricts.at(chapter_index));
  // The nodes would cover the player.
  illustration.has_player = false;
  illustration.time_of_day = context.theme.is_dark ? kMidnight : kNoon;
  draw_illustration(canvas, bounds, illustration);
  // The gradients give the title and the footer their contrast.
  const Colour header_colour = context.theme.is_dark ? context.theme.background : kWhite;
  canvas.fill_gradient(bounds.cut_top(horizon_y + 60), header_colour.scale_alpha(0.6F), header_colour.scale_alpha(0));
  canvas.fill_gradient(bounds.cut_bottom(240), ui::kNavy.scale_alpha(0), ui::kNavy.scale_alpha(0.85F));
}

void StageMapRenderer::draw_path(ui::DrawContext& context, int chapter_index, const ui::LevelPath& path) {
  // A line of bunting.
  const std::array colours{get_district_theme(kDistricts.at(chapter_index)).accent_colour, ui::kCream, ui::kGold};
  std::size_t flag_index = 0;
  path.for_each_point(30, [&](Point point, Point /*tangent*/) {
    context.canvas.draw_svg("runner/pennant", {point.x - 11, point.y, 22, 28},
                            {.tint = colours.at(flag_index++ % colours.size())});
  });
  path.for_each_point(1.5F,
                      [&](Point point, Point /*tangent*/) { context.canvas.fill_circle(point, 2.5F, ui::kCream); });
}

void StageMapRenderer::draw_chapter_icon(ui::DrawContext& context, int chapter_index, Rect rect) {
  context.canvas.draw_svg(get_district_theme(kDistricts.at(chapter_index)).icon, rect);
}

void StageMapRenderer::draw_node_decoration(ui::DrawContext& context, int /*level_number*/, Rect node_rect,
                                            bool is_next) {
  if (is_next) {
    context.canvas.draw_svg(
        "runner/umbrella-coral",
        node_rect.scale_by(1.15F).translate_by({node_rect.width * 0.16F, -node_rect.height * 0.62F}), {.degrees = 14});
  }
}

void StageMapRenderer::draw_level_summary(ui::DrawContext& context, int level_number, Rect rect) {
  const std::optional<Stage>& stage = get_stage(level_number);
  if (!stage) {
    context.canvas.draw_text(tr("Level {} is missing or damaged", level_number), rect,
                             {.size = 19, .colour = context.theme.muted_text});
    return;
  }
  // Larger text needs the whole width for the title.
  const float text_scale = context.canvas.get_text_scale();
  Rect goal_row = context.canvas.has_larger_text() ? rect.cut_bottom(rect.height / 2) : rect.cut_right(172);
  draw_stage_goal(context, goal_row.cut_left(68 * text_scale), "runner/ruby", stage->goals.ruby_count);
  draw_stage_goal(context, goal_row, "runner/style", stage->goals.style_score);
  context.canvas.draw_text(
      LocalisedText::from_format("{} · {}", {level_number, LocalisedText::from_message_id(stage->name)}), rect,
      {.size = 21, .colour = context.theme.text, .weight = ui::FontWeight::heavy});
}

}  // namespace brolly::runner
