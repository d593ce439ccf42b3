#include "games/api/level_select_screen.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/level_progress.hpp"
#include "ui/layout.hpp"
#include "ui/page_step.hpp"

namespace brolly::games {
namespace {

using ui::FontWeight;
using ui::TextAlign;

constexpr float kTabHeight = 62;
constexpr float kSummaryHeight = 60;
constexpr float kMaxFooterWidth = 860;

/// Returns whether `widget` is hovered or focused.
bool draw_level_node(ui::DrawContext& context, const ui::Widget& widget, int level_number, int star_count,
                     const ui::LevelNodeStyle& style) {
  ui::Canvas& canvas = context.canvas;
  const ui::WidgetState state = context.focus.add_widget(widget);
  const Colour unplayed_colour = widget.is_enabled ? ui::kCoral : context.theme.inset_surface;
  const Colour colour =
      mix(star_count > 0 ? style.fill_colour : unplayed_colour, kWhite, state.is_hovered ? 0.15F : 0.0F);
  const float radius = widget.bounds.width / 2;
  const float corner_radius = widget.bounds.width * style.corner_radius;
  const Rect surface = widget.bounds.translate_by({0, state.is_pressed ? 4.0F : 0.0F});
  if (state.is_focused) {
    // The halo keeps the focus ring visible on any scenery.
    canvas.fill_rounded_rect(surface.inset(-10), corner_radius + 10, kWhite.scale_alpha(0.85F));
  }
  canvas.fill_rounded_rect(widget.bounds.translate_by({0, 5}), corner_radius, mix(colour, ui::kNavy, 0.4F));
  canvas.fill_rounded_rect(surface, corner_radius, context.theme.surface);
  canvas.fill_rounded_rect(surface.scale_by(0.88F), corner_radius - radius * 0.12F, colour);
  if (state.is_focused) {
    ui::draw_focus_ring(context, surface, corner_radius);
  }
  const Colour unplayed_text_colour = widget.is_enabled ? kWhite : context.theme.muted_text;
  canvas.draw_text(level_number, surface,
                   {.size = radius * 0.85F,
                    .colour = star_count > 0 ? style.text_colour : unplayed_text_colour,
                    .weight = FontWeight::heavy,
                    .align = TextAlign::centre,
                    .is_artwork = true});
  if (!widget.is_enabled) {
    const Point lock_centre = surface.get_point_at(0.86F, 0.86F);
    canvas.fill_circle(lock_centre, radius * 0.36F, context.theme.muted_text);
    ui::draw_icon(context, "lock", Rect::from_centre(lock_centre, radius * 0.46F, radius * 0.46F),
                  context.theme.surface);
  }
  for (int index = 0; index < star_count; ++index) {
    const float offset = static_cast<float>(index) - static_cast<float>(star_count - 1) / 2;
    canvas.draw_svg("star", Rect::from_centre(surface.get_point_at(0.5F + 0.33F * offset, 1 - 0.07F * std::abs(offset)),
                                              radius * 0.76F, radius * 0.76F));
  }
  return state.is_hovered || state.is_focused;
}

}  // namespace

LevelSelectScreen::LevelSelectScreen(GameHost& host, std::string mode_id, std::unique_ptr<ui::LevelMap> map,
                                     int initial_level_number, std::vector<ui::Button> buttons)
    : host_(host),
      mode_id_(std::move(mode_id)),
      map_(std::move(map)),
      chapters_(map_->list_chapters()),
      buttons_(std::move(buttons)),
      initial_level_number_(initial_level_number) {
  while (chapter_index_ + 1 < get_chapter_count() &&
         get_first_level_number(chapter_index_ + 1) <= initial_level_number) {
    ++chapter_index_;
  }
}

int LevelSelectScreen::get_first_level_number(int chapter_index) const {
  int level_number = 1;
  for (int index = 0; index < chapter_index; ++index) {
    level_number += chapters_[index].level_count;
  }
  return level_number;
}

void LevelSelectScreen::select_chapter(int chapter_index) {
  chapter_index_ = std::clamp(chapter_index, 0, get_chapter_count() - 1);
}

void LevelSelectScreen::handle_gesture(const Gesture& gesture) {
  if (const auto step = ui::find_scroll_step(gesture)) {
    select_chapter(chapter_index_ + *step);
  } else if (const auto key_step = ui::find_page_key_step(gesture)) {
    select_chapter(chapter_index_ + *key_step);
  }
}

void LevelSelectScreen::draw_chapter_tab(ui::DrawContext& context, Rect rect, int chapter_index) {
  const bool is_selected = chapter_index == chapter_index_;
  const ui::Widget tab{.bounds = rect, .on_activate = [this, chapter_index] { select_chapter(chapter_index); }};
  Rect content = ui::draw_card_button(context, tab, is_selected ? ui::kTeal : context.theme.surface, 14).inset(4, 6);
  const Rect label_rect = content.cut_bottom(16 * context.canvas.get_text_scale());
  map_->draw_chapter_icon(context, chapter_index, content);
  const int star_count = sum_level_stars(host_.get_progress(), get_first_level_number(chapter_index),
                                         get_first_level_number(chapter_index + 1) - 1);
  const LocalisedText fraction =
      LocalisedText::from_format("{} / {}", {star_count, kMaxStarCount * chapters_[chapter_index].level_count});
  const ui::TextStyle style{
      .size = 14, .colour = is_selected ? kWhite : context.theme.muted_text, .align = TextAlign::centre};
  // Larger text in a narrow tab has room only for the stars that were earned.
  const bool is_narrow = context.canvas.has_larger_text() && label_rect.width < 72;
  context.canvas.draw_text(is_narrow ? LocalisedText{star_count} : fraction, label_rect, style);
}

int LevelSelectScreen::draw_nodes(ui::DrawContext& context, Rect area) {
  const ProgressStore& progress = host_.get_progress();
  const int first_level = get_first_level_number(chapter_index_);
  const int last_level = get_first_level_number(chapter_index_ + 1) - 1;
  const int next_level = find_next_level(progress, get_first_level_number(get_chapter_count()) - 1);
  const ui::LevelPath path{area, chapters_[chapter_index_].level_count};
  map_->draw_path(context, chapter_index_, path);
  int summarised_level = std::clamp(initial_level_number_, first_level, last_level);
  for (int level_number = first_level; level_number <= last_level; ++level_number) {
    const bool is_initial = level_number == initial_level_number_;
    const ui::Widget node{
        .bounds = path.get_node_rect(level_number - first_level),
        .on_activate = [this, level_number] { host_.open_game({.mode = mode_id_, .level = level_number}); },
        .is_enabled = is_initial || is_level_unlocked(progress, level_number),
        .has_initial_focus = is_initial};
    map_->draw_node_decoration(context, level_number, node.bounds, level_number == next_level);
    if (draw_level_node(context, node, level_number, get_level_stars(progress, level_number),
                        map_->get_node_style(context, level_number))) {
      summarised_level = level_number;
    }
  }
  return summarised_level;
}

void LevelSelectScreen::draw(ui::DrawContext& context) {
  map_->draw_background(context, chapter_index_, ui::get_content_area(context).y + ui::kButtonHeight + 36);
  Rect area = ui::begin_page(context, chapters_[chapter_index_].title, [this] { host_.pop_screen(); }, false);
  const Rect tab_row = area.cut_bottom(kTabHeight, ui::kGap).clamp_size(kMaxFooterWidth, kTabHeight);
  for (int index = 0; index < get_chapter_count(); ++index) {
    draw_chapter_tab(context, tab_row.get_column(index, get_chapter_count(), 6), index);
  }
  const float summary_height = kSummaryHeight * context.canvas.get_text_scale();
  Rect summary_rect = area.cut_bottom(summary_height, 4).clamp_size(kMaxFooterWidth, summary_height);
  const float button_width = summary_rect.width > 700 ? 140 * context.canvas.get_text_scale() : kSummaryHeight;
  for (const ui::Button& button : buttons_) {
    ui::draw_button(context, summary_rect.cut_right(button_width, 8), button);
  }
  area.cut_top(area.height * 0.14F);
  const int summarised_level = draw_nodes(context, area.clamp_size(1060, 900));
  ui::draw_panel(context, summary_rect);
  map_->draw_level_summary(context, summarised_level, summary_rect.inset(18, 8));
}

}  // namespace brolly::games
