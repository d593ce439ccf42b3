#include "app/screens/achievements_page.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include "ui/page_art.hpp"
#include "ui/widgets.hpp"

namespace brolly::app {
namespace {

struct AchievementProgress {
  const games::Achievement* achievement = nullptr;
  std::int64_t value = 0;

  [[nodiscard]] bool is_unlocked() const { return value >= achievement->goal; }
  [[nodiscard]] float get_fraction() const { return static_cast<float>(value) / static_cast<float>(achievement->goal); }

  [[nodiscard]] LocalisedText format_status() const {
    if (is_unlocked()) {
      return tr("Unlocked");
    }
    return value > 0 ? LocalisedText::from_format("{} / {}", {value, achievement->goal}) : tr("Not yet");
  }
};

std::vector<AchievementProgress> list_achievement_progress(const AchievementTracker& tracker) {
  std::vector<AchievementProgress> items;
  for (const games::Achievement& achievement : tracker.get_achievements()) {
    items.push_back({&achievement, tracker.get_counter(achievement.counter_key)});
  }
  return items;
}

/// A locked picture is faded to the theme's neutral colour, and has a padlock.
void draw_achievement_picture(ui::DrawContext& context, Rect square, const AchievementProgress& progress) {
  const std::string name = progress.achievement->get_picture_name();
  context.canvas.draw_svg(name, square);
  if (!progress.is_unlocked()) {
    context.canvas.draw_svg(name, square, {.opacity = 0.56F, .tint = context.theme.inset_surface});
    const Point centre = square.get_point_at(0.86F, 0.82F);
    const float radius = square.width * 0.13F;
    context.canvas.fill_circle(centre, radius, context.theme.muted_text);
    ui::draw_icon(context, "lock", Rect::from_centre(centre, 1.2F * radius, 1.2F * radius), context.theme.surface);
  }
}

void draw_achievement_details(ui::DrawContext& context, Rect panel, const AchievementProgress& progress) {
  const games::Achievement& achievement = *progress.achievement;
  ui::Canvas& canvas = context.canvas;
  ui::draw_panel(context, panel);
  Rect content = panel.inset(16, 10);
  draw_achievement_picture(context, content.cut_left(std::min(content.height, content.width * 0.17F), 16).fit_aspect(1),
                           progress);

  const float text_scale = canvas.get_text_scale();
  Rect status_row = content.cut_bottom(18 * text_scale, 2);
  const LocalisedText status = progress.format_status();
  const ui::TextStyle status_style{
      .size = 14, .colour = progress.is_unlocked() ? context.theme.positive : context.theme.muted_text};
  canvas.draw_text(status, status_row.cut_right(canvas.measure_text_width(status, status_style), 12), status_style);
  ui::draw_progress_bar(context, status_row.clamp_size(status_row.width, 8), progress.get_fraction(),
                        progress.is_unlocked() ? ui::kGold : context.theme.positive);
  canvas.draw_text(achievement.title, content.cut_top(27 * text_scale),
                   {.size = 20, .colour = context.theme.text, .weight = ui::FontWeight::heavy});
  canvas.draw_paragraph(achievement.description, content,
                        {.size = 16, .colour = context.theme.muted_text, .weight = ui::FontWeight::medium});
}

class AchievementGrid {
 public:
  explicit AchievementGrid(const AchievementTracker& tracker) : items_(list_achievement_progress(tracker)) {
    // The locked achievement that is closest to its goal is selected first.
    const auto get_priority = [](const AchievementProgress& item) {
      return item.is_unlocked() ? -1 : item.get_fraction();
    };
    selected_index_ = static_cast<int>(std::ranges::max_element(items_, {}, get_priority) - items_.begin());
  }

  [[nodiscard]] LocalisedText format_unlocked_count() const {
    return LocalisedText::from_format(
        "{} / {}", {std::ranges::count_if(items_, &AchievementProgress::is_unlocked), items_.size()});
  }

  void draw(ui::DrawContext& context, Rect area) {
    const Rect details = area.cut_bottom(context.canvas.has_larger_text() ? 158 : 114, ui::kGap);
    ui::draw_panel(context, area);
    area = area.inset(8);
    const auto count = static_cast<int>(items_.size());
    const auto count_rows = [&](int columns) { return (count + columns - 1) / columns; };
    const auto get_pitch = [&](int columns) {
      return std::min(
          {area.width / static_cast<float>(columns), area.height / static_cast<float>(count_rows(columns)), kMaxPitch});
    };
    const int column_count = std::ranges::max(std::views::iota(1, count + 1), {}, get_pitch);
    int shown_index = selected_index_;
    for (int index = 0; index < count; ++index) {
      const Rect cell = area.get_row(index / column_count, count_rows(column_count), 0)
                            .get_column(index % column_count, column_count, 0)
                            .clamp_size(kMaxPitch, kMaxPitch);
      if (draw_cell(context, cell.fit_aspect(1).inset(2), index)) {
        shown_index = index;
      }
    }
    draw_achievement_details(context, details, items_[shown_index]);
  }

 private:
  static constexpr float kMaxPitch = 150;

  /// Returns whether the cell is hovered or focused.
  bool draw_cell(ui::DrawContext& context, Rect cell, int index) {
    const AchievementProgress& item = items_[index];
    const ui::WidgetState state =
        context.focus.add_widget({.bounds = cell, .on_activate = [this, index] { selected_index_ = index; }});
    if (index == selected_index_ || state.is_hovered) {
      context.canvas.fill_rounded_rect(
          cell, 16, ui::get_highlight_colour(context.theme).scale_alpha(index == selected_index_ ? 1 : 0.5F));
    }
    const Rect picture = cell.scale_by(0.86F).translate_by({0, state.is_pressed ? 0.0F : -2.0F});
    draw_achievement_picture(context, picture, item);
    if (!item.is_unlocked() && item.value > 0) {
      ui::draw_progress_bar(context, Rect{cell}.cut_bottom(8).clamp_size(picture.width * 0.7F, 5), item.get_fraction(),
                            context.theme.positive);
    }
    if (state.is_focused) {
      ui::draw_focus_ring(context, cell.inset(4), 12);
    }
    return state.is_hovered || state.is_focused;
  }

  std::vector<AchievementProgress> items_;
  int selected_index_ = 0;
};

}  // namespace

RecordsPage make_achievements_page(LocalisedText title, const AchievementTracker& tracker) {
  const auto grid = std::make_shared<AchievementGrid>(tracker);
  return {std::move(title), grid->format_unlocked_count(), std::bind_front(&AchievementGrid::draw, grid)};
}

void draw_achievement_total(ui::DrawContext& context, Rect panel, std::span<const AchievementTracker* const> trackers) {
  std::vector<AchievementProgress> items;
  for (const AchievementTracker* tracker : trackers) {
    items.append_range(list_achievement_progress(*tracker));
  }
  const auto unlocked_count = std::ranges::count_if(items, &AchievementProgress::is_unlocked);
  ui::draw_panel(context, panel);
  Rect content = panel.inset(24, 20);
  ui::draw_progress_bar(context, content.cut_bottom(10, 10),
                        static_cast<float>(unlocked_count) / static_cast<float>(items.size()), ui::kGold);
  context.canvas.draw_text(
      tr("{} of {} won", unlocked_count, items.size()), content.cut_bottom(32, 6),
      {.size = 22, .colour = context.theme.text, .weight = ui::FontWeight::heavy, .align = ui::TextAlign::centre});
  context.canvas.draw_svg("statistics/cup", content);
}

}  // namespace brolly::app
