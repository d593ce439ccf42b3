#include "games/match3/renderer/zoo_scene_renderer.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <format>
#include <numbers>
#include <optional>
#include <span>

#include "core/random.hpp"
#include "core/tween.hpp"
#include "games/match3/renderer/world_theme.hpp"
#include "ui/layout.hpp"

namespace brolly::match3 {
namespace {

constexpr Colour kDuskColour = rgb(0x191650);
constexpr Point kSpriteBasePivot{0.5F, 0.95F};

/// Draws below the page's header, so a short `sky` stays empty.
void draw_zoo_sky_objects(ui::Canvas& canvas, Rect sky, bool is_night) {
  sky.cut_top(100);
  sky.cut_bottom(40);
  if (sky.height < 50) {
    return;
  }
  if (is_night) {
    Random random;
    for (int index = 0; index < 30; ++index) {
      const float size = index % 3 == 0 ? 14 : 8;
      const Point position = sky.get_point_at(random.next_float(0, 1), random.next_float(0, 1));
      canvas.draw_svg("match3/spark", Rect::from_centre(position, size, size));
    }
    canvas.draw_svg("match3/zoo/moon", Rect::from_centre(sky.get_point_at(0.92F, 0.5F), 64, 64));
    return;
  }
  for (const Point anchor : {Point{0.07F, 0.45F}, Point{0.98F, 0.4F}}) {
    canvas.draw_svg("match3/scenery/cloud", Rect::from_centre(sky.get_point_at(anchor.x, anchor.y), 190, 95));
  }
  canvas.draw_svg("match3/zoo/balloon", Rect::from_centre(sky.get_point_at(0.88F, 0.55F), 54, 76));
}

void draw_lake_waves(ui::Canvas& canvas, Rect lake) {
  constexpr Size kSpacing{150, 70};
  Random random;
  for (const Cell cell : CellRange{static_cast<int>(lake.height / kSpacing.height) + 1,
                                   static_cast<int>(lake.width / kSpacing.width) + 1}) {
    const Point position = to_point(cell) + Point{random.next_float(0, 0.8F), random.next_float(0.2F, 0.9F)};
    const float width = cell.row == 0 ? 24 : 36;
    canvas.draw_svg("match3/zoo/wave",
                    {position.x * kSpacing.width, lake.y + position.y * kSpacing.height, width, width / 3},
                    {.opacity = 0.6F});
  }
}

/// `progress` is from 0 to 1. The sprite bounces twice, the second time lower.
void draw_reacting_sprite(ui::Canvas& canvas, const ZooSprite& sprite, Rect rect, ReactionMotion motion,
                          float progress) {
  const float wave = std::sin(progress * 4 * std::numbers::pi_v<float>) * (1 - progress);
  const float stretch = wave * (sprite.is_animal() ? 0.16F : 0.05F);
  float height = 0;
  if (motion == ReactionMotion::hop) {
    // The happy image of a hopping animal has no shadow.
    canvas.draw_svg("match3/zoo/hop_shadow",
                    Rect::from_centre(rect.get_point_at(0.5F, 0.92F), rect.width * 0.8F, rect.width * 0.21F));
    height = std::abs(ease::pulse(2 * progress)) * (1 - progress) * std::min(rect.width, rect.height) * 0.5F;
  }
  canvas.draw_svg(
      sprite.get_svg_name(true), rect.translate_by({0, -height}),
      {.scale = {(sprite.is_mirrored ? -1.0F : 1.0F) * (1 - stretch * 0.6F), 1 + stretch}, .pivot = kSpriteBasePivot});
}

/// Hearts rise from the top of `rect` and fade.
void draw_reaction_hearts(ui::Canvas& canvas, Rect rect, float size, float progress) {
  for (const float side : {-1.0F, 1.0F, 0.0F}) {
    const float distance = ease::out(progress) * size;
    const Point centre =
        rect.get_point_at(0.5F, 0.1F) + Point{side * distance, distance * (std::abs(side) * 0.6F - 1.7F)};
    const float heart_size = side == 0 ? size : size * 0.7F;
    canvas.draw_svg("match3/zoo/heart", Rect::from_centre(centre, heart_size, heart_size),
                    {.opacity = std::min({progress * 8, (1 - progress) * 4, 1.0F})});
  }
}

void draw_zoo_sprite(ui::DrawContext& context, Rect rect, int world_index, std::size_t sprite_index,
                     const ZooAnimation& animation) {
  const ZooSprite& sprite = get_zoo_sprites(world_index)[sprite_index];
  const bool has_motion = !context.preferences.has_reduced_motion;
  const float reaction = animation.find_progress(sprite_index, ZooAnimation::Kind::react).value_or(0);
  if (reaction > 0) {
    draw_reacting_sprite(context.canvas, sprite, rect, get_zoo_step_info(world_index, sprite.step_index).motion,
                         has_motion ? reaction : 0);
    return;
  }
  const float appearance = animation.find_progress(sprite_index, ZooAnimation::Kind::appear).value_or(1);
  const Point scale = has_motion ? Point{ease::out(appearance), ease::out_back(appearance)} : Point{1, 1};
  context.canvas.draw_svg(sprite.get_svg_name(), rect,
                          {.opacity = std::min(1.0F, appearance * 3),
                           .scale = {sprite.is_mirrored ? -scale.x : scale.x, scale.y},
                           .pivot = kSpriteBasePivot});
}

}  // namespace

Rect map_from_scene(Rect scene_rect, Rect bounds) {
  const float scale = scene_rect.width / kZooSceneSize.width;
  return {scene_rect.x + bounds.x * scale, scene_rect.y + bounds.y * scale, bounds.width * scale,
          bounds.height * scale};
}

void draw_zoo_backdrop(ui::DrawContext& context, int world_index, float horizon_y) {
  ui::Canvas& canvas = context.canvas;
  const WorldTheme& theme = get_world_theme(world_index);
  const bool is_night = context.theme.is_dark;
  Rect lake = canvas.get_bounds();
  const Rect sky = lake.cut_top(horizon_y);
  canvas.fill_gradient(sky, is_night ? kDuskColour : theme.sky_colour, is_night ? rgb(0x7a62b8) : theme.horizon_colour);
  draw_zoo_sky_objects(canvas, sky, is_night);
  constexpr Size kShoreSize{480, 60};
  const float shore_width = 8 * canvas.snap_to_pixel(kShoreSize.width / 8);
  for (int index = 0; static_cast<float>(index) * shore_width < sky.width; ++index) {
    canvas.draw_svg(
        "match3/zoo/shore",
        {static_cast<float>(index) * shore_width, lake.y + 2 - shore_width / 8, shore_width, shore_width / 8},
        {.tint = is_night ? rgb(0x45408f) : mix(theme.horizon_colour, rgb(0x3f9e9a), 0.4F)});
  }
  canvas.fill_gradient(lake, is_night ? rgb(0x5a6fc4) : rgb(0x9be4ee), is_night ? rgb(0x27418f) : rgb(0x38aede));
  draw_lake_waves(canvas, lake);
}

void dim_zoo_at_night(ui::DrawContext& context) {
  if (context.theme.is_dark) {
    context.canvas.fill_rect(context.canvas.get_bounds(), kDuskColour.scale_alpha(0.22F));
  }
}

void draw_enclosure(ui::DrawContext& context, Rect scene_rect, const ProgressStore& progress, int world_index,
                    const ZooAnimation& animation) {
  context.canvas.draw_svg(std::format("match3/zoo/islands/{}", get_world_theme(world_index).id), scene_rect);
  const std::span<const ZooSprite> sprites = get_zoo_sprites(world_index);
  for (std::size_t index = 0; index < sprites.size(); ++index) {
    if (is_zoo_step_built(progress, world_index, sprites[index].step_index)) {
      draw_zoo_sprite(context, map_from_scene(scene_rect, sprites[index].bounds), world_index, index, animation);
    }
  }
  const float scale = scene_rect.width / kZooSceneSize.width;
  for (std::size_t index = 0; index < sprites.size(); ++index) {
    if (const auto reaction = animation.find_progress(index, ZooAnimation::Kind::react);
        reaction && sprites[index].is_animal()) {
      draw_reaction_hearts(context.canvas, map_from_scene(scene_rect, sprites[index].bounds), 40 * scale, *reaction);
    }
  }
  animation.particles.draw(context.canvas, scene_rect.get_origin(), scale);
}

void draw_next_step_silhouettes(ui::Canvas& canvas, Rect scene_rect, const ProgressStore& progress, int world_index) {
  for (const ZooCategory category : kZooCategories) {
    const std::optional<int> step_index = find_next_zoo_step(progress, world_index, category);
    for (const ZooSprite& sprite : get_zoo_sprites(world_index)) {
      if (sprite.step_index == step_index) {
        canvas.draw_svg(sprite.get_svg_name(), map_from_scene(scene_rect, sprite.bounds),
                        {.opacity = 0.2F, .scale = {sprite.is_mirrored ? -1.0F : 1.0F, 1}, .tint = rgb(0x23407a)});
      }
    }
  }
}

Rect begin_zoo_page(ui::DrawContext& context, const LocalisedText& title, int star_balance,
                    const std::function<void()>& on_back) {
  const Rect area = ui::begin_page(context, {}, on_back, false);
  Rect header = ui::get_title_area(context);
  Rect balance_rect = header.cut_right(context.canvas.has_larger_text() ? 126 : 112, ui::kGap);
  ui::draw_panel(context, balance_rect, balance_rect.height / 2);
  context.canvas.draw_svg("star", balance_rect.cut_left(balance_rect.height).inset(9).translate_by({3, -1}));
  context.canvas.draw_text(star_balance, balance_rect,
                           {.size = 25, .colour = context.theme.text, .weight = ui::FontWeight::heavy});
  context.canvas.draw_text(
      title, header.inset(0, context.canvas.has_larger_text() ? -16 : 0),
      {.size = area.width < 700 ? 26.0F : 38.0F, .colour = context.theme.text, .weight = ui::FontWeight::heavy});
  return area;
}

}  // namespace brolly::match3
