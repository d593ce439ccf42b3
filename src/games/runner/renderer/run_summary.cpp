#include "games/runner/renderer/run_summary.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>

#include "core/level_progress.hpp"
#include "games/runner/renderer/district_theme.hpp"
#include "games/runner/renderer/mission_list.hpp"
#include "games/runner/renderer/shop_item_renderer.hpp"
#include "ui/widgets.hpp"

namespace brolly::runner {
namespace {

constexpr float kTotalsHeight = 30;
constexpr float kRouteHeight = 58;
constexpr float kStageGoalsHeight = 72;
constexpr float kGoalRowHeight = 28;
constexpr float kGoalIconWidth = 30;
constexpr float kGoalPanelMargin = 12;
constexpr float kGoalPanelPadding = 8;

void draw_route_marker(ui::DrawContext& context, Rect label_row, Rect strip, float x, const LocalisedText& label) {
  const ui::TextStyle style{.size = 14, .colour = ui::kNavy, .align = ui::TextAlign::centre};
  const float width = context.canvas.measure_text_width(label, style) + 18;
  const Rect tag{std::clamp(x - width / 2, label_row.x, std::max(label_row.x, label_row.get_right() - width)),
                 label_row.y, width, label_row.height};
  context.canvas.fill_rect(
      {std::min(x, strip.get_right() - 2) - 1.5F, tag.get_centre().y, 3, strip.get_bottom() - tag.get_centre().y},
      ui::kGold);
  context.canvas.fill_rounded_rect(tag, 8, ui::kGold);
  context.canvas.draw_text(label, tag, style);
}

void draw_route(ui::DrawContext& context, Rect rect, const GameState& state, const RunSummary& summary) {
  const std::vector<DistrictDistance> route = state.list_district_distances();
  const Rect label_row = rect.cut_top(22 * context.canvas.get_text_scale(), 2);
  const std::int64_t start = route.front().start_metres;
  const std::int64_t end = std::max({route.back().end_metres, summary.marker_metres, start + 1});
  const float icon_size = std::min(rect.height, 34.0F);
  const Rect track = rect.inset(icon_size / 2, 0).clamp_size(rect.width, 12);
  const auto get_x = [&](std::int64_t metres) {
    return track.x + track.width * static_cast<float>(metres - start) / static_cast<float>(end - start);
  };
  context.canvas.fill_rounded_rect(track, track.height / 2, context.theme.inset_surface);
  for (const DistrictDistance& section : route) {
    const DistrictTheme& theme = get_district_theme(section.district);
    const float left = get_x(section.start_metres);
    const float width = get_x(section.end_metres) - left;
    context.canvas.fill_rect({left, track.y, width, track.height}, theme.accent_colour);
    // The icon of a short section would overlap the next one.
    if (width >= icon_size || &section == &route.back()) {
      context.canvas.draw_svg(theme.icon, Rect::from_centre({left, track.get_centre().y}, icon_size, icon_size));
    }
  }
  const Point end_point{get_x(route.back().end_metres), track.get_centre().y};
  context.canvas.fill_circle(end_point, 14, ui::kCoral);
  ui::draw_icon(context, "hat", Rect::from_centre(end_point, 18, 18), kWhite);
  if (summary.marker_metres > start) {
    draw_route_marker(context, label_row, track, get_x(summary.marker_metres), summary.marker_label);
  } else {
    context.canvas.draw_text(tr("You reached: {}", get_district_title(state.get_district())), label_row,
                             {.size = 15, .colour = context.theme.muted_text, .weight = ui::FontWeight::medium});
  }
}

void draw_stage_goals(ui::DrawContext& context, Rect rect, const GameState& state) {
  int row_index = 0;
  const auto draw_goal = [&](const LocalisedText& text, bool is_met) {
    Rect row = rect.get_row(row_index++, kMaxStarCount, 2).inset(kGoalPanelMargin, 0);
    const bool has_star = is_met && state.is_finished();
    ui::draw_icon(context, "star", row.cut_left(kGoalIconWidth, kGoalPanelPadding).clamp_size(20, 20),
                  has_star ? ui::kGold : context.theme.inset_surface);
    context.canvas.draw_text(text, row,
                             {.size = 16, .colour = has_star ? context.theme.text : context.theme.muted_text});
  };
  draw_goal(tr("Reach the finish"), true);
  draw_goal(tr("Rubies: {} of {}", state.stats[StatKind::rubies], state.stage_goals.ruby_count),
            state.has_all_rubies());
  draw_goal(tr("Style: {} of {}", state.stats[StatKind::style], state.stage_goals.style_score), state.has_style_goal());
}

/// Draws the style and the pence, centred on one line.
void draw_totals(ui::DrawContext& context, Rect row, const GameState& state) {
  struct Total {
    std::string_view icon;
    LocalisedText value;
    LocalisedText caption;
  };
  constexpr float kIconSize = 26;
  constexpr float kWordGap = 7;
  constexpr float kTotalGap = 30;
  ui::Canvas& canvas = context.canvas;
  const std::array totals{Total{"runner/style", state.stats[StatKind::style], tr("Style")},
                          Total{"runner/coin", state.stats[StatKind::pence], tr("Pence")}};
  const ui::TextStyle value_style{.size = 21, .colour = context.theme.text, .weight = ui::FontWeight::heavy};
  const ui::TextStyle caption_style{.size = 16, .colour = context.theme.muted_text, .weight = ui::FontWeight::medium};
  float width = kTotalGap + 2;
  for (const Total& total : totals) {
    width += kIconSize + 2 * kWordGap + canvas.measure_text_width(total.value, value_style) +
             canvas.measure_text_width(total.caption, caption_style);
  }
  row = row.clamp_size(width, row.height);
  for (const Total& total : totals) {
    canvas.draw_svg(total.icon, row.cut_left(kIconSize, kWordGap));
    row.cut_left(canvas.draw_text(total.value, row, value_style), kWordGap);
    row.cut_left(canvas.draw_text(total.caption, row, caption_style), kTotalGap);
  }
}

/// Draws `text` in a row cut from the top of `area`, leaving room for an icon and for `status_width`. Returns that
/// row, or std::nullopt if it does not fit.
std::optional<Rect> draw_goal_text(ui::DrawContext& context, Rect& area, const LocalisedText& text, bool is_reached,
                                   float status_width) {
  const ui::TextStyle style{
      .size = 16, .colour = is_reached ? context.theme.positive : context.theme.text, .weight = ui::FontWeight::medium};
  const float width = area.width - kGoalIconWidth - status_width - 2 * kGoalPanelPadding;
  const float height = std::max(kGoalRowHeight * context.canvas.get_text_scale(),
                                context.canvas.measure_text_height(text, width, style));
  if (height > area.height + 1) {
    return std::nullopt;
  }
  const Rect row = area.cut_top(height);
  context.canvas.draw_text(text, {row.x + kGoalIconWidth + kGoalPanelPadding, row.y, width, row.height}, style);
  return row;
}

void draw_mission_goal(ui::DrawContext& context, Rect& area, const MissionProgress& progress) {
  const ui::TextStyle status_style{.size = 14, .colour = context.theme.muted_text};
  const LocalisedText status = progress.is_complete() ? LocalisedText{} : format_mission_fraction(progress);
  const float status_width = context.canvas.measure_text_width(status, status_style) + 1;
  if (auto row =
          draw_goal_text(context, area, progress.mission.get_description(), progress.is_complete(), status_width)) {
    ui::draw_icon(context, progress.is_complete() ? "check" : "flag", row->cut_left(kGoalIconWidth).clamp_size(18, 18),
                  progress.is_complete() ? context.theme.positive : context.theme.muted_text);
    context.canvas.draw_text(status, row->cut_right(status_width), status_style);
  }
}

void draw_offer_goal(ui::DrawContext& context, Rect& area, const ShopOffer& offer, std::int64_t balance) {
  const bool is_affordable = balance >= offer.price;
  const LocalisedText name = get_item_name(offer.item);
  const LocalisedText text =
      is_affordable ? tr("{}: you can buy it now", name)
                    : tr_count("{1}: {0} penny to go", "{1}: {0} pence to go", offer.price - balance, name);
  if (auto row = draw_goal_text(context, area, text, is_affordable, 0)) {
    draw_shop_item(context, row->cut_left(kGoalIconWidth).clamp_size(kGoalIconWidth, 26), offer.item);
  }
}

std::size_t count_goal_rows(const RunSummary& summary) {
  return summary.missions.size() + (summary.next_offer ? 1 : 0);
}

/// Rows that do not fit are omitted, and the others centred.
void draw_goal_panel(ui::DrawContext& context, Rect rect, const RunSummary& summary) {
  context.canvas.fill_rounded_rect(rect, 14, context.theme.background);
  Rect area = rect.inset(kGoalPanelMargin, kGoalPanelPadding);
  const float row_height = kGoalRowHeight * context.canvas.get_text_scale();
  if (area.height < row_height * static_cast<float>(count_goal_rows(summary))) {
    area.cut_top(std::fmod(area.height, row_height) / 2);
  }
  for (const MissionProgress& progress : summary.missions) {
    draw_mission_goal(context, area, progress);
  }
  if (summary.next_offer) {
    draw_offer_goal(context, area, *summary.next_offer, summary.balance);
  }
}

}  // namespace

std::vector<ui::DetailsBlock> make_run_summary_blocks(const GameState& state, const RunSummary& summary) {
  std::vector<ui::DetailsBlock> blocks;
  // A stage's goals include its style. The daily's line has its pence, and its medal track replaces the route.
  if (state.mode == Mode::stages) {
    blocks.push_back({kStageGoalsHeight, std::bind_back(draw_stage_goals, std::cref(state))});
  } else if (state.mode != Mode::daily) {
    blocks.push_back({kTotalsHeight, std::bind_back(draw_totals, std::cref(state))});
    blocks.push_back({kRouteHeight, std::bind_back(draw_route, std::cref(state), summary)});
  }
  if (const std::size_t row_count = count_goal_rows(summary); row_count > 0) {
    blocks.push_back({kGoalRowHeight * static_cast<float>(row_count) + 2 * kGoalPanelPadding,
                      std::bind_back(draw_goal_panel, summary)});
  }
  return blocks;
}

}  // namespace brolly::runner
