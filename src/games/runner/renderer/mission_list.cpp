#include "games/runner/renderer/mission_list.hpp"

#include <algorithm>
#include <functional>

#include "ui/widgets.hpp"

namespace brolly::runner {
namespace {

constexpr float kMissionHeadingHeight = 32;
constexpr float kMissionRowHeight = 50;

constexpr ui::TextStyle kMissionFractionStyle{.size = 14};

float measure_status_width(ui::Canvas& canvas, const MissionProgress& progress) {
  return progress.is_complete()
             ? 20
             : canvas.measure_text_width(format_mission_fraction(progress), kMissionFractionStyle) + 1;
}

/// A row with `is_stacked` has its status beside the bar, and leaves its whole width to the description.
void draw_mission_row(ui::DrawContext& context, Rect row, const MissionProgress& progress, bool is_stacked) {
  const ui::Theme& theme = context.theme;
  row.cut_bottom(is_stacked ? 2 : row.height * 0.2F);
  Rect bar = row.cut_bottom(is_stacked ? 14 * context.canvas.get_text_scale() : 7, is_stacked ? 0 : 2);
  const Rect status = (is_stacked ? bar : row).cut_right(measure_status_width(context.canvas, progress), 8);
  ui::draw_progress_bar(context, bar.clamp_size(bar.width, 7),
                        static_cast<float>(progress.value) / static_cast<float>(progress.mission.goal),
                        progress.is_complete() ? theme.positive : ui::kGold);
  if (progress.is_complete()) {
    ui::draw_icon(context, "check", status, theme.positive);
  } else {
    context.canvas.draw_text(format_mission_fraction(progress), status,
                             {.size = kMissionFractionStyle.size, .colour = theme.muted_text});
  }
  context.canvas.draw_text(progress.mission.get_description(), row,
                           {.size = 16, .colour = progress.is_complete() ? theme.positive : theme.text});
}

/// Draws a row with a progress bar for each of `missions`, from the top of `rect`. Rows that do not fit are left out.
void draw_mission_list(ui::DrawContext& context, Rect rect, std::span<const MissionProgress> missions) {
  ui::Canvas& canvas = context.canvas;
  const auto can_fit_line = [&](const MissionProgress& progress, float width) {
    return canvas.measure_text_fit(progress.mission.get_description(), {width, 0}, {.size = 16}) >=
           (canvas.has_larger_text() ? 1 : 0.85F);
  };
  const bool is_stacked = !std::ranges::all_of(missions, [&](const MissionProgress& progress) {
    return can_fit_line(progress, rect.width - measure_status_width(canvas, progress) - 8);
  });
  const bool has_two_lines = !std::ranges::all_of(missions, std::bind_back(can_fit_line, rect.width));
  const float one_line_height = is_stacked ? 34 : 28;
  const float two_line_height = canvas.has_larger_text() ? 71 : 50;
  const float min_row_height = has_two_lines ? two_line_height : one_line_height * canvas.get_text_scale();
  const float row_height =
      std::max(min_row_height, std::min(kMissionRowHeight * canvas.get_text_scale(),
                                        rect.height / std::max(1.0F, static_cast<float>(missions.size()))));
  for (const MissionProgress& progress : missions) {
    if (rect.height + 1 >= row_height) {
      draw_mission_row(context, rect.cut_top(row_height), progress, is_stacked);
    }
  }
}

}  // namespace

LocalisedText format_mission_fraction(const MissionProgress& progress) {
  return LocalisedText::from_format("{} / {}", {progress.value, progress.mission.goal});
}

void draw_mission_block(ui::DrawContext& context, Rect rect, std::span<const MissionProgress> missions) {
  context.canvas.draw_text(tr("Missions"), rect.cut_top(kMissionHeadingHeight - 4, 4),
                           {.size = 20, .colour = context.theme.text, .weight = ui::FontWeight::heavy});
  draw_mission_list(context, rect, missions);
}

void draw_start_missions(ui::DrawContext& context, std::span<const MissionProgress> missions) {
  if (!missions.empty()) {
    const float scale = context.canvas.get_text_scale();
    const Rect panel = context.canvas.get_bounds()
                           .inset(20)
                           .cut_bottom(get_mission_block_height(missions) * scale + 20)
                           .cut_right(420 * scale);
    ui::draw_panel(context, panel);
    draw_mission_block(context, panel.inset(18, 10), missions);
  }
}

float get_mission_block_height(std::span<const MissionProgress> missions) {
  return kMissionHeadingHeight + kMissionRowHeight * static_cast<float>(missions.size());
}

}  // namespace brolly::runner
