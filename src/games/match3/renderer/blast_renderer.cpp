#include "games/match3/renderer/blast_renderer.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "core/random.hpp"
#include "core/tween.hpp"
#include "games/match3/renderer/animation_timeline.hpp"
#include "games/match3/renderer/piece_renderer.hpp"

namespace brolly::match3 {
namespace {

using render::Canvas;

constexpr Duration kDefaultBlastDuration = 400ms;
constexpr Duration kWholeBoardBlastDuration = kWindUpDuration + 650ms;
constexpr Point kXAxis{1, 0};
constexpr Point kYAxis{0, 1};

/// `turns` is an angle, where 1 is a full circle.
Point get_unit_vector(float turns) {
  const float radians = turns * 2 * std::numbers::pi_v<float>;
  return {std::cos(radians), std::sin(radians)};
}

/// Draws two sparks that leave `centre` in opposite directions along `axis`, and a narrowing streak between them.
void draw_beam(Canvas& canvas, const BoardLayout& layout, Point centre, Point axis, Colour colour, float progress) {
  const float distance = progress * to_seconds(kDefaultBlastDuration) / to_seconds(kBeamTimePerCell);
  const Point normal{axis.y, axis.x};
  const auto draw_streak = [&](float initial_thickness, Colour tint) {
    const float thickness = initial_thickness * (1 - ease::in(progress));
    const Point clip_size = (axis * (2 * distance) + normal * 2) * layout.cell_size;
    const auto clip_scope =
        canvas.push_clip(Rect::from_centre(layout.get_cell_centre(centre), clip_size.x, clip_size.y));
    // A length of 24 cells keeps the image's blurred ends outside the board.
    canvas.draw_svg(axis == kXAxis ? "match3/row_beam" : "match3/column_beam", layout.get_cell_rect(centre),
                    {.scale = axis * 24 + normal * thickness, .tint = tint});
  };
  draw_streak(1.15F, mix(colour, kWhite, 0.15F));
  draw_streak(0.42F, kWhite);
  for (const float offset : {-distance, distance}) {
    canvas.draw_svg("match3/glow", layout.get_cell_rect(centre + axis * offset, 1.5F));
    canvas.draw_svg("match3/spark", layout.get_cell_rect(centre + axis * offset, 1.3F));
  }
}

/// Draws a beam in each row and column within `half_width` cells of `centre`.
void draw_cross(Canvas& canvas, const BoardLayout& layout, Point centre, int half_width, Colour colour,
                float progress) {
  for (int index = -half_width; index <= half_width; ++index) {
    const auto offset = static_cast<float>(index);
    draw_beam(canvas, layout, centre + kYAxis * offset, kXAxis, colour, progress);
    draw_beam(canvas, layout, centre + kXAxis * offset, kYAxis, colour, progress);
  }
}

/// Draws a ring of smoke, a fireball and a shock wave. `diameter` is in cells.
void draw_explosion(Canvas& canvas, const BoardLayout& layout, Point centre, int diameter, float progress) {
  const float radius = static_cast<float>(diameter) / 2;
  const int puff_count = 3 * diameter;
  for (int index = 0; index < puff_count; ++index) {
    const bool is_large = index % 2 == 0;
    const Point direction = get_unit_vector(static_cast<float>(index) / static_cast<float>(puff_count));
    const float scale = (is_large ? 1.15F : 0.8F) * ease::pulse(progress);
    canvas.draw_svg(
        "match3/puff",
        layout.get_cell_rect(centre + direction * (radius * (is_large ? 0.8F : 0.95F) * ease::out(progress))),
        {.scale = {scale, scale}});
  }
  const float fire_scale = radius * std::min({0.35F + 3 * progress, 1.05F, 3 * (0.75F - progress)});
  if (fire_scale > 0) {
    canvas.draw_svg("match3/boom", layout.get_cell_rect(centre, 2), {.scale = {fire_scale, fire_scale}});
  }
  const float ring_scale = radius * 1.35F * ease::out(progress);
  canvas.draw_svg("match3/ring", layout.get_cell_rect(centre, 2),
                  {.opacity = 1 - 1.5F * progress, .scale = {ring_scale, ring_scale}});
}

/// `outer_radius` is in cells.
void draw_star_rings(Canvas& canvas, const BoardLayout& layout, Point centre, float outer_radius, float opacity) {
  constexpr int kRingCount = 3;
  constexpr int kStarsPerRing = 28;
  for (int ring = 0; ring < kRingCount; ++ring) {
    const float radius = outer_radius - 0.8F * static_cast<float>(ring);
    // A small ring only fits every second star.
    const int stride = radius < 1.6F ? 2 : 1;
    for (int star = 0; star < kStarsPerRing && radius > 0; star += stride) {
      const Point direction = get_unit_vector(
          (static_cast<float>(star) + static_cast<float>(ring) / 2) / kStarsPerRing + outer_radius / 60);
      canvas.draw_svg(
          "match3/spark", layout.get_cell_rect(centre + direction * radius, ring == 0 ? 1.1F : 0.7F),
          {.opacity = opacity, .tint = get_effect_colour(kAnimalKinds[(star / 2 + ring) % kAnimalKinds.size()])});
    }
  }
}

/// Two rainbows spiral inward for kWindUpDuration, then rings of stars expand over the board.
void draw_double_rainbow(Canvas& canvas, const BoardLayout& layout, Point centre, float progress) {
  const Rect overlay_rect = layout.bounds.inset(-kBorderWidth / 2 * layout.cell_size);
  const float elapsed_seconds = progress * to_seconds(kWholeBoardBlastDuration);
  if (const float wind_up_progress = elapsed_seconds / to_seconds(kWindUpDuration); wind_up_progress < 1) {
    canvas.fill_rounded_rect(overlay_rect, kBorderWidth * layout.cell_size,
                             kBlack.scale_alpha(0.35F * wind_up_progress));
    canvas.draw_svg("match3/glow", layout.get_cell_rect(centre, 2.6F), {.opacity = wind_up_progress});
    for (const float phase : {0.0F, 0.5F}) {
      const Point position = centre + get_unit_vector(phase + 1.5F * ease::in(wind_up_progress)) *
                                          (0.75F * (1 - ease::in(wind_up_progress)));
      canvas.draw_svg("match3/rainbow", layout.get_cell_rect(position, 1.3F));
    }
    return;
  }
  const float blast_seconds = elapsed_seconds - to_seconds(kWindUpDuration);
  canvas.fill_rounded_rect(overlay_rect, kBorderWidth * layout.cell_size,
                           kWhite.scale_alpha(0.55F - 3 * blast_seconds));
  draw_star_rings(canvas, layout, centre, blast_seconds / to_seconds(kShockWaveTimePerCell), 4 * (1 - progress));
}

}  // namespace

Duration get_blast_duration(BlastPattern pattern) {
  if (pattern == BlastPattern::rainbow) {
    return kRainbowDuration;
  }
  return pattern == BlastPattern::whole_board ? kWholeBoardBlastDuration : kDefaultBlastDuration;
}

void draw_blast(Canvas& canvas, const BoardLayout& layout, const SpecialDetonated& detonation, float progress) {
  const auto clip_scope = canvas.push_clip(layout.bounds.inset(-layout.cell_size * kBorderWidth));
  const Point centre = to_point(detonation.cell);
  const Colour colour = get_effect_colour(detonation.animal);
  switch (detonation.pattern) {
    case BlastPattern::row: draw_beam(canvas, layout, centre, kXAxis, colour, progress); break;
    case BlastPattern::column: draw_beam(canvas, layout, centre, kYAxis, colour, progress); break;
    case BlastPattern::cross: draw_cross(canvas, layout, centre, 0, colour, progress); break;
    case BlastPattern::wide_cross: draw_cross(canvas, layout, centre, 1, colour, progress); break;
    case BlastPattern::bomb: draw_explosion(canvas, layout, centre, 3, progress); break;
    case BlastPattern::big_bomb: draw_explosion(canvas, layout, centre, 5, progress); break;
    case BlastPattern::rainbow:
      canvas.draw_svg("match3/glow", layout.get_cell_rect(centre, 2.6F), {.opacity = ease::pulse(progress)});
      canvas.draw_svg("match3/rainbow", layout.get_cell_rect(centre, 1.3F), {.degrees = 540 * progress});
      break;
    case BlastPattern::whole_board: draw_double_rainbow(canvas, layout, centre, progress); break;
  }
}

void draw_rainbow_ray(Canvas& canvas, const BoardLayout& layout, const SpecialDetonated& detonation, Cell target,
                      float progress) {
  const Point centre = to_point(detonation.cell);
  const Point displacement = to_point(target) - centre;
  const float opacity = 1 - ease::in(progress / 0.65F);
  if (target == detonation.cell || opacity <= 0) {
    return;
  }
  const auto opacity_scope = canvas.push_opacity(opacity);
  const Point direction = displacement * (1 / displacement.get_length());
  const int segment_count = static_cast<int>(displacement.get_length() * 1.5F) + 1;
  const auto draw_zigzag = [&](float thickness, Colour colour) {
    Random jitter{Seed{static_cast<std::uint64_t>(target.row * kMaxBoardSize + target.column)}};
    const Point start = centre + direction * 0.55F;
    Point from = start;
    for (int segment = 1; segment <= segment_count; ++segment) {
      const float offset =
          segment == segment_count ? 0 : jitter.next_float(0.06F, 0.2F) * (segment % 2 == 0 ? 1.0F : -1.0F);
      const Point to = lerp(start, to_point(target), static_cast<float>(segment) / static_cast<float>(segment_count)) +
                       Point{-direction.y, direction.x} * offset;
      canvas.draw_line(layout.get_cell_centre(from), layout.get_cell_centre(to), layout.cell_size * thickness, colour);
      from = to;
    }
  };
  draw_zigzag(0.13F, detonation.animal == AnimalKind::panda ? rgb(0x7fe3ff) : get_effect_colour(detonation.animal));
  draw_zigzag(0.05F, kWhite);
}

}  // namespace brolly::match3
