#include "games/match3/renderer/visual_effects.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "core/overloaded.hpp"
#include "games/match3/renderer/blast_renderer.hpp"
#include "games/match3/renderer/booster_art.hpp"
#include "games/match3/renderer/overlay_text.hpp"
#include "games/match3/renderer/piece_renderer.hpp"
#include "games/match3/renderer/terrain_renderer.hpp"

namespace brolly::match3 {
namespace {

using render::Canvas;

/// With this duration, every animation of a match of three ends within 550 ms of the swap.
constexpr Duration kEffectDuration = 330ms;
constexpr Duration kLongPopupDuration = 650ms;
constexpr Duration kShakeDuration = 260ms;
constexpr Duration kNetDuration = kNetSweepDuration + 260ms;
constexpr Duration kReunionDuration = 1100ms;
constexpr int kMaxShortPopupPoints = 30;

/// Returns 0 if `event` has no EventEffect.
Duration get_effect_duration(const Event& event) {
  return std::visit(Overloaded{
                        [](const SpecialDetonated& detonation) { return get_blast_duration(detonation.pattern); },
                        [](const CellHit&) { return kEffectDuration; },
                        [](const PieceUpgraded&) { return kEffectDuration; },
                        [](const SpecialCreated&) { return kEffectDuration; },
                        [](const PieceNetted&) { return kNetDuration; },
                        [](const StreamFlowed&) { return kFlowDuration; },
                        [](const CubReunited&) { return kReunionDuration; },
                        [](const auto&) { return Duration{}; },
                    },
                    event);
}

/// Draws four rotating fragments on parabolic paths from `cell`.
void draw_debris(Canvas& canvas, const BoardLayout& layout, Cell cell, std::string_view svg_name, float progress) {
  for (const Point velocity : {Point{-0.9F, -1.1F}, Point{0.8F, -1.3F}, Point{-0.6F, -0.2F}, Point{1, -0.3F}}) {
    const Point position = to_point(cell) + velocity * progress + Point{0, 1.5F * ease::in(progress)};
    canvas.draw_svg(svg_name, layout.get_cell_rect(position, 0.55F),
                    {.opacity = 3 * (1 - progress), .degrees = velocity.x * (80 + 300 * progress)});
  }
}

void draw_hit(Canvas& canvas, const BoardLayout& layout, const CellHit& hit, float progress) {
  const Piece& piece = hit.before.piece;
  if (piece.is_caged) {
    canvas.draw_svg("match3/cage",
                    layout.get_cell_rect(to_point(hit.cell) + Point{progress / 3, -ease::pulse(0.7F * progress)}),
                    {.opacity = 2 * (1 - progress), .degrees = 50 * progress});
  } else if (piece.is_fixed()) {
    draw_debris(canvas, layout, hit.cell, piece.kind == PieceKind::vine ? "match3/leaf" : "match3/splinter", progress);
  } else if (progress < 0.6F) {
    const float scale = 0.4F + ease::out(progress);
    canvas.draw_svg("match3/ring", layout.get_cell_rect(hit.cell),
                    {.opacity = 1 - progress / 0.6F, .scale = {scale, scale}, .tint = get_effect_colour(piece.animal)});
  }
}

void draw_sparkle(Canvas& canvas, const BoardLayout& layout, Cell cell, float progress) {
  const float scale = ease::pulse(progress);
  canvas.draw_svg("match3/glow", layout.get_cell_rect(cell, 1.5F), {.opacity = 0.8F * scale});
  canvas.draw_svg("match3/spark", layout.get_cell_rect(cell, 1.3F), {.scale = {scale, scale}});
}

/// The net swings down onto `cell`, then lifts away.
void draw_net(Canvas& canvas, const BoardLayout& layout, Cell cell, float progress) {
  const float catch_progress = to_seconds(kNetSweepDuration) / to_seconds(kNetDuration);
  const float approach = 1 - ease::in(std::min(1.0F, progress / catch_progress));
  const float departure = ease::in(std::max(0.0F, (progress - catch_progress) / (1 - catch_progress)));
  const Point position = to_point(cell) + Point{-0.25F - 0.5F * approach, 0.1F - 0.6F * approach - departure};
  canvas.draw_svg(get_booster_svg_name(Booster::net), layout.get_cell_rect(position, 1.7F),
                  {.opacity = std::min(8 * progress, 1 - departure), .degrees = -70 * approach, .pivot = {0.1F, 0.9F}});
}

/// Hearts rise from `cell`, one after another.
void draw_hearts(Canvas& canvas, const BoardLayout& layout, Cell cell, float progress) {
  float delay = 0.12F;
  for (const Point velocity :
       {Point{0, -1.3F}, Point{-0.9F, -1}, Point{0.9F, -1}, Point{-0.4F, -1.7F}, Point{0.5F, -1.6F}}) {
    const float age = std::clamp((progress - delay) / 0.6F, 0.0F, 1.0F);
    const float scale = std::min(1.0F, 5 * age);
    canvas.draw_svg("match3/heart", layout.get_cell_rect(to_point(cell) + velocity * ease::out(age), 0.6F),
                    {.opacity = 3 * (1 - age), .scale = {scale, scale}});
    delay += 0.06F;
  }
}

void draw_event_effect(Canvas& canvas, const BoardLayout& layout, const TimedEvent& timed_event, float progress) {
  const auto draw_ray_to = [&](Cell cell) {
    if (timed_event.cause && timed_event.cause->pattern == BlastPattern::rainbow) {
      draw_rainbow_ray(canvas, layout, *timed_event.cause, cell, progress);
    }
  };
  std::visit(Overloaded{
                 [&](const SpecialDetonated& detonation) { draw_blast(canvas, layout, detonation, progress); },
                 [&](const SpecialCreated& created) { draw_sparkle(canvas, layout, created.cell, progress); },
                 [&](const PieceUpgraded& upgraded) {
                   draw_ray_to(upgraded.cell);
                   draw_sparkle(canvas, layout, upgraded.cell, progress);
                 },
                 [&](const CellHit& hit) {
                   if (hit.is_direct) {
                     draw_ray_to(hit.cell);
                   }
                   draw_hit(canvas, layout, hit, progress);
                 },
                 [&](const PieceNetted& netted) { draw_net(canvas, layout, netted.cell, progress); },
                 [&](const StreamFlowed& flowed) { draw_stream_spray(canvas, layout, flowed, progress); },
                 [&](const CubReunited& reunited) { draw_hearts(canvas, layout, reunited.mother, progress); },
                 [](const auto&) {},
             },
             timed_event.event);
}

void draw_score_popup(Canvas& canvas, const BoardLayout& layout, const PointsScored& scored, float progress) {
  const bool is_large = scored.points >= 200;
  const Point position = to_point(scored.cell) + Point{0, -0.15F - 0.45F * ease::out(progress)};
  const auto opacity_scope = canvas.push_opacity(std::min(1.0F, 4 * (1 - progress)));
  draw_overlay_text(canvas, scored.points, layout.get_cell_rect(position, 3),
                    {.size = layout.cell_size * (is_large ? 0.52F : 0.4F),
                     .colour = is_large ? kHighlightColour : kWhite,
                     .is_artwork = true});
  if (scored.multiplier > 1) {
    draw_overlay_text(canvas, LocalisedText::from_format("×{}", {scored.multiplier}),
                      layout.get_cell_rect(position + Point{0, 0.4F}, 3),
                      {.size = layout.cell_size * 0.28F, .colour = kHighlightColour, .is_artwork = true});
  }
}

}  // namespace

void VisualEffects::add_event(const TimedEvent& timed_event, bool has_reduced_motion) {
  const Event& event = timed_event.event;
  if (const auto* scored = std::get_if<PointsScored>(&event)) {
    add_score_popup(*scored);
  }
  const Duration duration = get_effect_duration(event);
  if (duration == 0s || has_reduced_motion) {
    return;
  }
  event_effects_.push_back({timed_event, Tween{duration}});
  if (const auto* hit = std::get_if<CellHit>(&event)) {
    emit_particles(*hit);
  }
  const auto* detonation = std::get_if<SpecialDetonated>(&event);
  if (detonation != nullptr &&
      (detonation->pattern == BlastPattern::big_bomb || detonation->pattern == BlastPattern::wide_cross)) {
    shake_ = Tween{kShakeDuration};
  }
}

/// Popups that would overlap are merged.
void VisualEffects::add_score_popup(const PointsScored& scored) {
  const auto overlapping = std::ranges::find_if(score_popups_, [&](const ScorePopup& popup) {
    return popup.scored.cell.row == scored.cell.row && std::abs(popup.scored.cell.column - scored.cell.column) <= 1;
  });
  ScorePopup& popup =
      overlapping == score_popups_.end() ? score_popups_.emplace_back(ScorePopup{{scored.cell}}) : *overlapping;
  popup.scored.points += scored.points;
  popup.scored.multiplier = std::max(popup.scored.multiplier, scored.multiplier);
  popup.lifetime = Tween{popup.scored.points > kMaxShortPopupPoints ? kLongPopupDuration : kEffectDuration};
}

void VisualEffects::emit_particles(const CellHit& hit) {
  static constexpr std::array kMudColours{rgb(0xc08c55), rgb(0x8f5c2e)};
  if (hit.after.mud_depth < hit.before.mud_depth) {
    particles_.emit({.position = to_point(hit.cell),
                     .colours = kMudColours,
                     .count = 6,
                     .speed = 4,
                     .radius = 0.13F,
                     .lifetime = kEffectDuration});
  }
  if (hit.before.piece.is_movable()) {
    const Colour colour = get_effect_colour(hit.before.piece.animal);
    const std::array colours{colour, colour, kWhite};
    particles_.emit({.position = to_point(hit.cell),
                     .colours = colours,
                     .count = 7,
                     .speed = 5,
                     .radius = 0.11F,
                     .lifetime = kEffectDuration});
  }
}

void VisualEffects::add_collect_animation(GoalKind kind, Cell from) {
  collect_animations_.push_back({kind, from, Tween{kEffectDuration}});
}

void VisualEffects::advance(Duration elapsed) {
  const auto advance_and_prune = [&](auto& effects) {
    for (auto& effect : effects) {
      effect.lifetime.advance(elapsed);
    }
    std::erase_if(effects, [](const auto& effect) { return !effect.lifetime.is_running(); });
  };
  advance_and_prune(event_effects_);
  advance_and_prune(score_popups_);
  advance_and_prune(collect_animations_);
  particles_.advance(elapsed);
  shake_.advance(elapsed);
}

bool VisualEffects::is_running() const {
  return !event_effects_.empty() || !collect_animations_.empty() || particles_.is_running() || !score_popups_.empty();
}

Point VisualEffects::get_shake_offset() const {
  const float progress = shake_.get_progress();
  return Point{std::sin(progress * 31), std::cos(progress * 23)} * (0.08F * (1 - progress));
}

void VisualEffects::draw(Canvas& canvas, const BoardLayout& layout, const std::vector<GoalIconRect>& goal_icons) const {
  for (const EventEffect& effect : event_effects_) {
    draw_event_effect(canvas, layout, effect.timed_event, effect.lifetime.get_progress());
  }
  particles_.draw(canvas, layout.get_cell_centre({}), layout.cell_size);
  for (const ScorePopup& popup : score_popups_) {
    draw_score_popup(canvas, layout, popup.scored, popup.lifetime.get_progress());
  }
  for (const CollectAnimation& animation : collect_animations_) {
    if (const auto icon = std::ranges::find(goal_icons, animation.kind, &GoalIconRect::kind);
        icon != goal_icons.end()) {
      const float progress = animation.lifetime.get_progress();
      const Point position =
          lerp(layout.get_cell_centre(to_point(animation.from)), icon->rect.get_centre(), ease::in_out(progress));
      canvas.draw_svg(get_goal_svg_name(animation.kind),
                      icon->rect.translate_by(position - icon->rect.get_centre() -
                                              Point{0, layout.cell_size * ease::pulse(progress)}));
    }
  }
}

}  // namespace brolly::match3
