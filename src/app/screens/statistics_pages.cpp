#include "app/screens/statistics_pages.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <functional>
#include <span>
#include <utility>

#include "ui/axis_chart.hpp"
#include "ui/widgets.hpp"

namespace brolly::app {
namespace {

/// A card of this height has its picture above its text.
constexpr float kTallStatisticHeight = 210;

struct ModePlayTime {
  const games::ModeInfo* mode = nullptr;
  std::chrono::milliseconds time{};
};

LocalisedText format_play_time(std::chrono::milliseconds time) {
  const std::chrono::hh_mm_ss parts{time};
  if (time >= 1h) {
    return tr("{} h {} min", parts.hours().count(), parts.minutes().count());
  }
  return time >= 1min ? tr("{} min", parts.minutes().count()) : tr("{} s", parts.seconds().count());
}

LocalisedText format_statistic_value(const games::Statistic& statistic) {
  if (statistic.max_value > 0) {
    return LocalisedText::from_format("{} / {}", {statistic.value, statistic.max_value});
  }
  if (statistic.value <= 0) {
    return LocalisedText::from_verbatim("–");
  }
  return statistic.value_text.empty() ? statistic.value : statistic.value_text;
}

void draw_statistic_card(ui::DrawContext& context, Rect card, const games::Statistic& statistic) {
  ui::Canvas& canvas = context.canvas;
  ui::draw_panel(context, card, 14);
  const bool is_compact = card.height < 96 || card.width < 300;
  const bool is_tall = card.height >= kTallStatisticHeight;
  const float padding = is_compact ? 10 : 16;
  Rect content = card.inset(padding, is_tall ? padding : 4);
  const Rect picture =
      is_tall ? content.cut_top(content.height * 0.5F) : content.cut_left(is_compact ? 46 : 68, padding);
  canvas.draw_svg(statistic.picture_name, picture.fit_aspect(1), {.opacity = statistic.value > 0 ? 1 : 0.45F});
  const ui::TextAlign align = is_tall ? ui::TextAlign::centre : ui::TextAlign::left;

  // The label takes two lines if it needs them, and then the remark is drawn only if there is still room.
  const ui::TextStyle label_style{
      .size = is_compact ? 14.0F : 16.0F, .colour = context.theme.muted_text, .align = align};
  const ui::TextStyle remark_style{
      .size = is_compact ? 13.0F : 14.0F, .colour = context.theme.positive, .align = align};
  const float value_size = is_compact ? 22 : 29;
  const float value_height = value_size * (canvas.has_larger_text() ? 1.36F : 1.18F);
  const float bar_height = statistic.max_value > 0 ? 10 : 0;
  const float label_height = std::min(canvas.measure_paragraph_height(statistic.label, content.width, label_style),
                                      content.height - value_height - bar_height);
  const float remark_height = canvas.measure_paragraph_height(statistic.remark, content.width, remark_style);
  const float used_height = value_height + label_height + bar_height;
  const bool has_remark = !statistic.remark.empty() && used_height + remark_height <= content.height;
  content = content.clamp_size(content.width, used_height + (has_remark ? remark_height : 0));
  canvas.draw_text(format_statistic_value(statistic), content.cut_top(value_height),
                   {.size = value_size, .colour = context.theme.text, .weight = ui::FontWeight::heavy, .align = align});
  canvas.draw_paragraph(statistic.label, content.cut_top(label_height), label_style);
  if (statistic.max_value > 0) {
    ui::draw_progress_bar(context, content.cut_top(bar_height).cut_bottom(6),
                          static_cast<float>(statistic.value) / static_cast<float>(statistic.max_value),
                          statistic.value >= statistic.max_value ? ui::kGold : context.theme.positive);
  }
  if (has_remark) {
    canvas.draw_paragraph(statistic.remark, content, remark_style);
  }
}

void draw_statistic_cards(ui::DrawContext& context, Rect area, std::span<const games::Statistic> statistics) {
  const auto count = static_cast<int>(statistics.size());
  const bool has_tall_cards = area.get_row(0, (count + 1) / 2, ui::kGap).height >= kTallStatisticHeight;
  const int column_count = area.height > 1.2F * area.width && !has_tall_cards ? 1 : 2;
  const int row_count = (count + column_count - 1) / column_count;
  const float gap = area.height < 440 ? 9 : ui::kGap;
  for (int index = 0; index < count; ++index) {
    draw_statistic_card(
        context, area.get_row(index / column_count, row_count, gap).get_column(index % column_count, column_count, gap),
        statistics[index]);
  }
}

void draw_play_times(ui::DrawContext& context, Rect panel, const games::GameDefinition& definition,
                     std::chrono::milliseconds total_time, std::span<const ModePlayTime> times) {
  constexpr std::array kBarColours{ui::kCoral, ui::kGold, rgb(0x2fb59a), rgb(0x4aa8e8), rgb(0x8a6cd6)};
  ui::Canvas& canvas = context.canvas;
  ui::draw_panel(context, panel);
  Rect content = panel.inset(24, 16);
  Rect header = content.cut_top(std::min(110.0F, content.height * 0.26F), 10);
  canvas.draw_svg("statistics/stopwatch", header.cut_left(header.height * 0.85F, 16));
  header = header.clamp_size(header.width, 86);
  canvas.draw_text(format_play_time(total_time), header.cut_top(canvas.has_larger_text() ? 50 : 44),
                   {.size = 38, .colour = context.theme.text, .weight = ui::FontWeight::heavy});
  canvas.draw_paragraph(tr("Pauses and breaks are not counted."), header,
                        {.size = 15, .colour = context.theme.muted_text, .weight = ui::FontWeight::medium});

  const auto count = static_cast<int>(times.size());
  for (int index = 0; index < count; ++index) {
    Rect row = content.get_row(index, count, 0);
    if (row.height >= 56) {
      const Rect picture =
          row.cut_left(std::min(row.height * 1.15F, row.width * 0.33F), 16).inset(0, row.height * 0.06F);
      ui::draw_clipped_image(context, picture, context.theme.surface,
                             [&] { definition.draw_mode_picture(context, picture, {.mode = times[index].mode->id}); });
    }
    const float text_size = row.height >= 120 ? 24 : 17;
    row = row.clamp_size(row.width, text_size * 2.6F);
    ui::draw_progress_bar(
        context, row.cut_bottom(row.height > 42 ? 14 : 10, 2),
        static_cast<float>(times[index].time.count()) / static_cast<float>(std::max(1ms, total_time).count()),
        kBarColours.at(index % kBarColours.size()));
    canvas.draw_text(format_play_time(times[index].time), row.cut_right(row.width / 2),
                     {.size = text_size,
                      .colour = context.theme.text,
                      .weight = ui::FontWeight::medium,
                      .align = ui::TextAlign::right});
    canvas.draw_text(times[index].mode->title, row, {.size = text_size, .colour = context.theme.text});
  }
}

void draw_accuracy_history(ui::DrawContext& context, Rect panel, const LocalisedText& heading,
                           std::span<const double> percentages) {
  ui::draw_panel(context, panel);
  Rect content = panel.inset(24, 18);
  context.canvas.draw_text(heading, content.cut_top(34, 12),
                           {.size = 22, .colour = context.theme.text, .weight = ui::FontWeight::heavy});
  ui::draw_axis_chart(context, content,
                      {.percentages = percentages,
                       .last_x = std::ssize(percentages),
                       .x_title = tr("Recent games"),
                       .colour = context.theme.positive});
}

RecordsPage make_play_time_page(const games::GameDefinition& definition, const GameRecords& records) {
  const games::GameInfo& info = definition.get_info();
  std::vector<ModePlayTime> times;
  times.reserve(info.modes.size());
  for (const games::ModeInfo& mode : info.modes) {
    times.push_back({&mode, records.play_times.contains(mode.id) ? records.play_times.at(mode.id) : 0ms});
  }
  std::ranges::stable_sort(times, std::greater{}, &ModePlayTime::time);
  return {tr("Time played"), format_play_time(records.sum_play_times()),
          std::bind_back(draw_play_times, std::cref(definition), records.sum_play_times(), std::move(times))};
}

}  // namespace

std::vector<RecordsPage> make_statistics_pages(const games::GameDefinition& definition, const ProgressStore& progress,
                                               const GameRecords& records) {
  std::vector<RecordsPage> pages;
  if (std::vector<games::Statistic> statistics = definition.list_statistics(progress); !statistics.empty()) {
    pages.push_back({.title = tr("Statistics"), .draw = std::bind_back(draw_statistic_cards, std::move(statistics))});
  }
  pages.push_back(make_play_time_page(definition, records));
  if (const std::vector<int> history = definition.get_accuracy_history(progress); !history.empty()) {
    const LocalisedText latest = LocalisedText::from_percent(history.back());
    pages.push_back({tr("Accuracy"), latest,
                     std::bind_back(draw_accuracy_history, tr("Latest {}", latest),
                                    std::vector<double>{std::from_range, history})});
  }
  return pages;
}

}  // namespace brolly::app
