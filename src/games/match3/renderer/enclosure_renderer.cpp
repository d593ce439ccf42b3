#include "games/match3/renderer/enclosure_renderer.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

#include "games/match3/renderer/booster_art.hpp"
#include "games/match3/renderer/labels.hpp"
#include "games/match3/renderer/zoo_scene_renderer.hpp"
#include "ui/layout.hpp"

namespace brolly::match3 {
namespace {

constexpr float kStepCardHeight = 84;

LocalisedText get_category_title(ZooCategory category) {
  return std::array{tr("Animals"), tr("Plants"), tr("Buildings")}.at(std::to_underlying(category));
}

void draw_step_price(ui::DrawContext& context, Rect rect, int price, bool is_affordable) {
  Rect pill = rect.cut_left(62 * context.canvas.get_text_scale());
  context.canvas.fill_rounded_rect(pill, pill.height / 2, is_affordable ? ui::kTeal : context.theme.inset_surface);
  pill.cut_left(6);
  context.canvas.draw_svg("star", pill.cut_left(22, 6));
  context.canvas.draw_text(
      price, pill,
      {.size = 19, .colour = is_affordable ? kWhite : context.theme.text, .weight = ui::FontWeight::heavy});
}

/// The card of a complete category remains, so that the focus does not move.
void draw_step_card(ui::DrawContext& context, Rect rect, const ProgressStore& progress, int world_index,
                    ZooCategory category, const EnclosureControls& controls) {
  const std::optional<int> step_index = find_next_zoo_step(progress, world_index, category);
  Rect content = ui::draw_card_button(context,
                                      {.bounds = rect,
                                       .on_activate = std::bind_front(controls.on_build, category),
                                       .has_initial_focus = step_index.has_value()},
                                      context.theme.surface)
                     .inset(8);
  // Larger text needs the card's whole width, so the picture moves beside the price.
  const bool has_larger_text = context.canvas.has_larger_text();
  Rect status_rect = has_larger_text ? content.cut_bottom(42, 2) : Rect{};
  const Rect icon_rect = has_larger_text ? status_rect.cut_left(46, 8)
                                         : content.cut_left(std::min(content.height, content.width * 0.34F), 8);
  status_rect = has_larger_text ? status_rect.inset(0, 7) : content.cut_bottom(28, 2);
  const ui::TextStyle style{.size = rect.width < 220 ? 15.0F : 18.0F, .colour = context.theme.text};
  if (!step_index) {
    ui::draw_icon(context, "check", icon_rect.clamp_size(34, 34), context.theme.positive);
    context.canvas.draw_text(get_category_title(category), content, style);
    context.canvas.draw_text(tr("All here"), status_rect, {.size = 15, .colour = context.theme.muted_text});
    return;
  }
  context.canvas.draw_svg(get_step_icon_sprite(world_index, *step_index).get_svg_name(), icon_rect);
  const LocalisedText name = get_zoo_step_info(world_index, *step_index).name;
  context.canvas.draw_text(name, content, style);
  draw_step_price(context, status_rect, get_zoo_step_price(world_index), can_build_in_enclosure(progress, world_index));
}

/// Draws the progress toward the reward, or else a message.
void draw_enclosure_status(ui::DrawContext& context, Rect rect, const ProgressStore& progress,
                           const EnclosurePage& page) {
  ui::draw_panel(context, rect, rect.height / 2);
  Rect content = rect.inset(18, context.canvas.has_larger_text() ? 2 : 5);
  const int built_count = count_built_steps(progress, page.world_index);
  const bool is_complete = built_count == kZooStepCount;
  const ui::TextStyle style{.size = 17, .colour = context.theme.text, .align = ui::TextAlign::centre};
  if (!is_enclosure_open(progress, page.world_index)) {
    context.canvas.draw_text(tr("Opens at level {}", kFirstLevelNumbers.at(page.world_index)), content, style);
    return;
  }
  if (is_complete && !page.has_new_reward) {
    context.canvas.draw_text(tr("Tap the animals to say hello"), content, style);
    return;
  }
  const Rect icon_row = content.cut_right(34 * kBoosters.size(), 10);
  for (const Booster booster : kBoosters) {
    context.canvas.draw_svg(get_booster_svg_name(booster),
                            icon_row.get_column(std::to_underlying(booster), kBoosters.size(), 2));
  }
  if (is_complete) {
    context.canvas.draw_text(tr("Finished! You earned:"), content, style);
    return;
  }
  for (int index = 0; index < kZooStepCount; ++index) {
    ui::draw_progress_bar(context, content.clamp_size(content.width, 12).get_column(index, kZooStepCount, 4),
                          index < built_count ? 1 : 0, ui::kGold);
  }
}

void draw_page_arrow(ui::DrawContext& context, Rect rect, int step, const EnclosureControls& controls) {
  const Command shortcut = step < 0 ? Command::undo : Command::redo;
  Rect content =
      ui::draw_card_button(
          context, {.bounds = rect, .on_activate = std::bind_front(controls.on_turn_page, step), .shortcut = shortcut},
          context.theme.surface, 14)
          .inset(7, 0);
  content.cut_right(ui::draw_key_hint(context, content, shortcut, context.theme.text));
  ui::draw_icon(context, "chevron", content.clamp_size(20, 20), context.theme.text, step < 0 ? 180 : 0);
}

void add_animal_widgets(ui::DrawContext& context, Rect scene_rect, const ProgressStore& progress, int world_index,
                        const EnclosureControls& controls) {
  const std::span<const ZooSprite> sprites = get_zoo_sprites(world_index);
  for (std::size_t index = 0; index < sprites.size(); ++index) {
    if (sprites[index].is_animal() && is_zoo_step_built(progress, world_index, sprites[index].step_index)) {
      const Rect bounds = map_from_scene(scene_rect, sprites[index].bounds).scale_by(0.9F);
      if (context.focus.add_widget({.bounds = bounds, .on_activate = std::bind_front(controls.on_tap_animal, index)})
              .is_focused) {
        ui::draw_focus_ring(context, bounds, ui::kCornerRadius);
      }
    }
  }
}

}  // namespace

void draw_enclosure_page(ui::DrawContext& context, const ProgressStore& progress, const EnclosurePage& page,
                         const EnclosureControls& controls) {
  const int world_index = page.world_index;
  const bool has_steps_left =
      is_enclosure_open(progress, world_index) && count_built_steps(progress, world_index) < kZooStepCount;
  Rect footer_area = ui::get_content_area(context);
  footer_area.height += std::min(footer_area.y - 18, 22.0F);
  const float status_height = context.canvas.has_larger_text() ? 60 : 44;
  Rect status_row = footer_area.cut_bottom(status_height, 12).clamp_size(760, status_height);
  const float card_height = kStepCardHeight * context.canvas.get_text_scale();
  const Rect card_row = footer_area.cut_bottom(card_height).clamp_size(760, card_height);

  // The cards may cover the island's cliff, and the header the sky above it. The scene does not move when they go.
  const Rect bounds = context.canvas.get_bounds();
  const float scene_top = footer_area.y + (bounds.width > 1100 ? 0 : ui::kButtonHeight);
  const Rect scene_rect =
      Rect{0, scene_top, bounds.width, card_row.y + 50 - scene_top}.inset(4, 0).fit_aspect(kZooSceneAspect);
  draw_zoo_backdrop(context, world_index, scene_rect.get_point_at(0, 0.3F).y);
  draw_enclosure(context, scene_rect, progress, world_index, page.animation);
  draw_next_step_silhouettes(context.canvas, scene_rect, progress, world_index);
  dim_zoo_at_night(context);

  begin_zoo_page(context, get_world_name(world_index), get_zoo_star_balance(progress), controls.on_back);
  draw_page_arrow(context, status_row.cut_left(74, 12), -1, controls);
  draw_page_arrow(context, status_row.cut_right(74, 12), 1, controls);
  draw_enclosure_status(context, status_row, progress, page);
  if (has_steps_left) {
    for (const ZooCategory category : kZooCategories) {
      draw_step_card(context, card_row.get_column(std::to_underlying(category), kZooCategories.size(), 12), progress,
                     world_index, category, controls);
    }
  }
  add_animal_widgets(context, scene_rect, progress, world_index, controls);
}

}  // namespace brolly::match3
