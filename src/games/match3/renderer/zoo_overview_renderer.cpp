#include "games/match3/renderer/zoo_overview_renderer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "games/match3/renderer/labels.hpp"
#include "games/match3/renderer/zoo_scene_renderer.hpp"
#include "ui/layout.hpp"

namespace brolly::match3 {
namespace {

using IslandRects = std::array<Rect, kWorldCount>;

/// The minimum distances between neighbouring islands, in island widths.
constexpr Size kMinIslandPitch{1.04F, 0.58F};
constexpr float kIslandLabelHeight = 30;

int count_island_rows(int column_count) { return (kWorldCount + column_count - 1) / column_count; }

float compute_island_width(Rect area, int column_count) {
  const auto row_gap_count = static_cast<float>(count_island_rows(column_count) - 1);
  return std::min(area.width / (static_cast<float>(column_count - 1) * kMinIslandPitch.width + 1),
                  area.height / (row_gap_count * kMinIslandPitch.height + 1 / kZooSceneAspect));
}

/// Consecutive islands are neighbours: odd rows run from right to left, and are staggered if there is room.
IslandRects compute_island_rects(Rect area) {
  const int column_count =
      std::ranges::max({2, 3, 5}, {}, [&](int count) { return compute_island_width(area, count); });
  const float width = compute_island_width(area, column_count);
  const float height = width / kZooSceneAspect;
  const auto column_gap_count = static_cast<float>(column_count - 1);
  const auto row_gap_count = static_cast<float>(count_island_rows(column_count) - 1);
  const float x_pitch =
      std::clamp((area.width - width) / (column_gap_count + 0.5F), width * kMinIslandPitch.width, width * 1.5F);
  const float y_pitch = std::min((area.height - height) / row_gap_count, width * 0.85F);
  const float stagger = std::min(x_pitch / 2, area.width - width - x_pitch * column_gap_count);
  const Rect extent = Rect::from_centre(area.get_centre(), x_pitch * column_gap_count + stagger + width,
                                        y_pitch * row_gap_count + height);
  IslandRects rects;
  for (int index = 0; index < kWorldCount; ++index) {
    const int row = index / column_count;
    const auto column = static_cast<float>(index % column_count);
    const float x = row % 2 == 0 ? column * x_pitch : (column_gap_count - column) * x_pitch + stagger;
    rects.at(index) = {extent.x + x, extent.y + static_cast<float>(row) * y_pitch, width, height};
  }
  return rects;
}

/// Draws stepping stones between the centres of two islands, which cover most of them.
void draw_stepping_stones(ui::Canvas& canvas, Rect from_island, Rect to_island) {
  const Point from = from_island.get_point_at(0.5F, 0.68F);
  const Point to = to_island.get_point_at(0.5F, 0.68F);
  const float width = from_island.width * 0.085F;
  const Point extent = to - from;
  // Vertical distances are foreshortened.
  const auto stone_count = static_cast<int>(std::hypot(extent.x, extent.y * 1.3F) / (width * 1.1F));
  for (int index = 1; index < stone_count; ++index) {
    const Point centre = lerp(from, to, static_cast<float>(index) / static_cast<float>(stone_count));
    canvas.draw_svg("match3/zoo/stepping_stone",
                    Rect::from_centre(centre + Point{0, index % 2 == 0 ? width * 0.14F : 0}, width, width * 0.6F));
  }
}

/// Each ornament lies beside an island that can end a row, and is omitted unless that space is open water.
void draw_lake_ornaments(ui::Canvas& canvas, const IslandRects& islands) {
  const auto draw_ornament = [&](const char* name, int world_index, Rect scene_bounds) {
    const Rect rect = map_from_scene(islands.at(world_index), scene_bounds);
    if (rect.x > 0 && rect.get_right() < canvas.get_bounds().width &&
        std::ranges::none_of(islands, [&](Rect island) { return island.inset(-20, 0).contains(rect.get_centre()); })) {
      canvas.draw_svg(name, rect);
    }
  };
  draw_ornament("match3/zoo/lighthouse", 2, {1150, 110, 320, 400});
  draw_ornament("match3/zoo/sailboat", 5, {-400, 230, 220, 240});
  draw_ornament("match3/zoo/whale", 8, {1130, 300, 340, 250});
}

struct IslandLabel {
  LocalisedText text;
  /// Empty for no icon.
  std::string_view icon;
};

IslandLabel make_island_label(const ProgressStore& progress, int world_index) {
  if (!is_enclosure_open(progress, world_index)) {
    return {tr("Level {}", kFirstLevelNumbers.at(world_index)), "lock"};
  }
  const int built_count = count_built_steps(progress, world_index);
  if (built_count == kZooStepCount) {
    return {get_world_name(world_index), "check"};
  }
  return {LocalisedText::from_format("{}  {}/{}", {get_world_name(world_index), built_count, kZooStepCount}),
          can_build_in_enclosure(progress, world_index) ? "plus" : ""};
}

void draw_island_label(ui::DrawContext& context, Rect island, const ProgressStore& progress, int world_index) {
  const auto [text, icon] = make_island_label(progress, world_index);
  const bool can_build = can_build_in_enclosure(progress, world_index);
  const ui::TextStyle style{.size = island.width < 240 ? 14.0F : 16.0F,
                            .colour = can_build ? ui::kNavy : context.theme.text,
                            .align = ui::TextAlign::centre};
  const float icon_width = icon.empty() ? 0 : 20;
  const float width = std::min(island.width, context.canvas.measure_text_width(text, style) + icon_width + 26);
  // Larger text wraps.
  const float text_height = context.canvas.has_larger_text()
                                ? context.canvas.measure_text_height(text, width - icon_width - 20, style) + 2
                                : 0;
  Rect label = Rect::from_centre(island.get_point_at(0.5F, 0.95F), width, std::max(kIslandLabelHeight, text_height));
  context.canvas.fill_rounded_rect(label.translate_by({0, 2}), kIslandLabelHeight / 2, context.theme.shadow);
  context.canvas.fill_rounded_rect(label, kIslandLabelHeight / 2, can_build ? ui::kGold : context.theme.surface);
  label = label.inset(10, 0);
  if (!icon.empty()) {
    ui::draw_icon(context, icon, label.cut_left(icon_width).clamp_size(icon_width, kIslandLabelHeight - 14),
                  style.colour);
  }
  context.canvas.draw_text(text, label, style);
}

}  // namespace

void draw_zoo_overview(ui::DrawContext& context, const ProgressStore& progress, const ZooOverviewControls& controls) {
  ui::Canvas& canvas = context.canvas;
  Rect area = canvas.get_bounds().inset(10);
  area.cut_top(ui::get_content_area(context).y + ui::kButtonHeight - 6);
  area.cut_bottom(kIslandLabelHeight / 2);
  const IslandRects islands = compute_island_rects(area);
  draw_zoo_backdrop(context, 0, islands.front().get_point_at(0, 0.28F).y);
  for (int index = 1; index < kWorldCount; ++index) {
    draw_stepping_stones(canvas, islands.at(index - 1), islands.at(index));
  }
  draw_lake_ornaments(canvas, islands);

  int built_count = 0;
  for (int index = 0; index < kWorldCount; ++index) {
    const Rect island = islands.at(index);
    const ui::WidgetState state =
        context.focus.add_widget({.bounds = map_from_scene(island, {30, 120, 940, 530}),
                                  .on_activate = std::bind_front(controls.on_select_enclosure, index),
                                  .has_initial_focus = index == controls.focused_world_index});
    if (state.is_focused || state.is_hovered) {
      canvas.draw_svg("match3/zoo/island_ring", map_from_scene(island, {-30, 230, 1060, 440}),
                      {.tint = state.is_focused ? ui::kCoral : kWhite});
    }
    draw_enclosure(context, island.translate_by({0, state.is_pressed ? 3.0F : 0.0F}), progress, index);
    built_count += count_built_steps(progress, index);
  }
  dim_zoo_at_night(context);
  for (int index = 0; index < kWorldCount; ++index) {
    draw_island_label(context, islands.at(index), progress, index);
  }
  const int built_percent = 100 * built_count / (kWorldCount * kZooStepCount);
  begin_zoo_page(context,
                 built_percent == 100 ? tr("Your zoo")
                                      : LocalisedText::from_format(
                                            "{} · {}", {tr("Your zoo"), LocalisedText::from_percent(built_percent)}),
                 get_zoo_star_balance(progress), controls.on_back);
}

}  // namespace brolly::match3
