#include "games/runner/renderer/hud.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string_view>

#include "games/runner/renderer/district_theme.hpp"
#include "games/runner/renderer/labels.hpp"
#include "games/runner/renderer/overlay_text.hpp"
#include "games/runner/renderer/power_up_renderer.hpp"
#include "games/runner/renderer/scene_context.hpp"
#include "ui/widgets.hpp"

namespace brolly::runner {
namespace {

using ui::FontWeight;
using ui::TextAlign;

constexpr float kMargin = 24;
constexpr float kPillHeight = 32;
constexpr float kRowGap = 6;
constexpr float kCounterHeight = 40;
constexpr float kRightColumnWidth = 200;

/// A score with its icon and its multiplier.
struct HudCounter {
  std::string_view icon;
  LocalisedText value;
  Colour value_colour = kWhite;
  int multiplier = 1;
  Colour multiplier_colour;
  /// The bar below the multiplier, from 0 to 1.
  float bar_fraction = 0;
  Tween icon_pulse;
  Tween multiplier_pulse;
};

float get_pulse_scale(const ui::DrawContext& context, const Tween& pulse, float amplitude) {
  return pulse.is_running() && !context.preferences.has_reduced_motion
             ? 1 + amplitude * (1 - ease::out(pulse.get_progress()))
             : 1;
}

/// Returns the height of a pill for `text` in `column`, where larger text wraps.
float measure_pill_height(ui::Canvas& canvas, Rect column, const LocalisedText& text) {
  const float wrapped_height = canvas.measure_text_height(text, column.width - 48, {.size = 16}) + 4;
  const bool is_wrapped =
      canvas.has_larger_text() && canvas.measure_text_width(text, {.size = 16}) + kPillHeight > column.width;
  return is_wrapped ? wrapped_height : kPillHeight;
}

void draw_bar(ui::Canvas& canvas, Rect track, float fraction, Colour colour) {
  canvas.fill_rounded_rect(track.inset(-2), track.height, kOverlayBackground);
  track.width *= std::clamp(fraction, 0.0F, 1.0F);
  canvas.fill_rounded_rect(track, track.height, colour);
}

void draw_counter(ui::DrawContext& context, Rect row, const HudCounter& counter) {
  ui::Canvas& canvas = context.canvas;
  const ui::TextStyle style{.size = 23, .colour = counter.value_colour, .weight = FontWeight::heavy};
  constexpr float kBadgeWidth = 52;
  // The width changes in steps, so that the pill does not twitch with every digit.
  const float text_width = 14 * std::ceil((canvas.measure_text_width(counter.value, style) + 2) / 14);
  Rect pill = row.cut_right(kCounterHeight + text_width + kBadgeWidth + 14);
  canvas.fill_rounded_rect(pill, kCounterHeight, kOverlayBackground);
  const float icon_scale = get_pulse_scale(context, counter.icon_pulse, 0.4F);
  canvas.draw_svg(counter.icon, pill.cut_left(kCounterHeight, 2).inset(4), {.scale = {icon_scale, icon_scale}});
  const Rect badge = pill.cut_right(kBadgeWidth + 4).inset(2, 4).translate_by({-2, 0});
  canvas.draw_text(counter.value, pill, style);
  canvas.fill_rounded_rect(badge, badge.height,
                           counter.multiplier > 1 ? counter.multiplier_colour : kWhite.scale_alpha(0.14F));
  canvas.fill_rounded_rect({badge.x + 11, badge.get_bottom() - 6, (badge.width - 22) * counter.bar_fraction, 3}, 2,
                           rgb(0xffe08a));
  canvas.draw_text(LocalisedText::from_format("×{}", {counter.multiplier}), badge.translate_by({0, -2}),
                   {.size = 19,
                    .colour = kWhite,
                    .weight = FontWeight::heavy,
                    .align = TextAlign::centre,
                    .zoom = get_pulse_scale(context, counter.multiplier_pulse, 0.8F)});
}

HudCounter make_coin_counter(const GameState& state, const HudPulses& pulses) {
  const int multiplier = state.get_coin_multiplier();
  return {
      .icon = "runner/coin",
      .value = state.stats[StatKind::pence],
      .multiplier = multiplier,
      .multiplier_colour = rgb(0xd2432f),
      .bar_fraction = multiplier == kMaxCoinMultiplier
                          ? 1
                          : static_cast<float>(state.coin_streak % kCoinsPerMultiplierLevel) / kCoinsPerMultiplierLevel,
      .icon_pulse = pulses.coins,
      .multiplier_pulse = pulses.coin_multiplier};
}

HudCounter make_style_counter(const GameState& state, const HudPulses& pulses) {
  const bool has_goal = state.mode == Mode::stages;
  const std::int64_t score = state.stats[StatKind::style];
  return {.icon = "runner/style",
          .value = has_goal ? LocalisedText::from_format("{} / {}", {score, state.stage_goals.style_score}) : score,
          .value_colour = has_goal && state.has_style_goal() ? ui::kGold : kWhite,
          .multiplier = state.style.get_multiplier(),
          .multiplier_colour = kStyleColour,
          .bar_fraction = static_cast<float>(state.style.combo_ticks_left) / kComboTimeoutTicks,
          .icon_pulse = pulses.style,
          .multiplier_pulse = pulses.style};
}

void draw_power_up_timers(ui::DrawContext& context, Rect column, const GameState& state) {
  constexpr int kWarningTicks = ms_to_ticks(2000);
  constexpr int kBlinkTicks = ms_to_ticks(170);
  for (const PowerUp power_up : kPowerUps) {
    const int ticks_left = state.power_up_ticks_left[power_up];
    if (ticks_left == 0) {
      continue;
    }
    Rect row = column.cut_top(kCounterHeight, kRowGap).cut_right(140);
    const bool is_dimmed =
        ticks_left < kWarningTicks && ticks_left / kBlinkTicks % 2 == 0 && !context.preferences.has_reduced_motion;
    const Rect icon_rect = row.cut_left(kCounterHeight);
    const int total_ticks = get_power_up_ticks(power_up, state.options.upgrade_levels[power_up]);
    draw_bar(context.canvas, row.inset(3, 14), static_cast<float>(ticks_left) / static_cast<float>(total_ticks),
             is_dimmed ? kWhite : get_power_up_colour(power_up));
    context.canvas.draw_svg(get_power_up_icon(power_up), icon_rect);
  }
}

/// Draws the way to `finish_x`, with the current district's icon as the marker.
void draw_course_progress(ui::Canvas& canvas, Rect row, const GameState& state, Length finish_x) {
  const Rect track = row.cut_left(190, 4).inset(8, 11);
  const float fraction = std::min(to_metres(state.x) / to_metres(finish_x), 1.0F);
  draw_bar(canvas, track, fraction, ui::kGold);
  canvas.draw_svg("runner/chequers", row.cut_left(38).inset(0, 3));
  canvas.draw_svg(get_district_theme(state.get_district()).icon,
                  Rect::from_centre(track.get_point_at(fraction, 0.5F), 30, 30));
}

/// Draws `total_count` icons on a pill, of which the first `lit_count` are bright.
void draw_icon_row(ui::Canvas& canvas, Rect row, std::string_view icon, std::int64_t lit_count,
                   std::int64_t total_count, float last_scale) {
  constexpr float kPitch = 34;
  Rect pill = row.cut_left(kPitch * static_cast<float>(total_count) + 12);
  canvas.fill_rounded_rect(pill, pill.height, kOverlayBackground);
  pill = pill.inset(6, 1);
  for (std::int64_t index = 0; index < total_count; ++index) {
    const float scale = index + 1 == lit_count ? last_scale : 1;
    canvas.draw_svg(icon, pill.cut_left(kPitch),
                    index < lit_count ? render::DrawParams{.scale = {scale, scale}}
                                      : render::DrawParams{.opacity = 0.3F, .tint = kWhite});
  }
}

void draw_best_distance(ui::DrawContext& context, Rect row, const GameState& state, std::int64_t best_metres) {
  if (state.stats[StatKind::metres] > best_metres) {
    ui::draw_pill_label(context.canvas, row, tr("New best!"), {.size = 16, .colour = ui::kNavy}, ui::kGold);
  } else {
    draw_overlay_text(context.canvas, tr("Best {}", format_metres(best_metres)), row,
                      {.size = 18, .colour = kOffWhite});
  }
}

LocalisedText format_style_gap(std::int64_t lead) {
  if (lead == 0) {
    return tr("Style: neck and neck");
  }
  return lead > 0 ? tr("Style: {} ahead", lead) : tr("Style: {} behind", -lead);
}

/// Both riders have the same speed, so the race is about who lasts longer and who has more style.
void draw_race_gap(ui::Canvas& canvas, Rect& column, const GameState& state, const Ghost& ghost,
                   const LocalisedText& rival_name) {
  const RaceGap gap = ghost.get_gap(state);
  const auto draw_gap = [&](const LocalisedText& text, bool is_ahead) {
    ui::draw_pill_label(canvas, column.cut_top(measure_pill_height(canvas, column, text), kRowGap), text,
                        {.size = 16, .colour = kWhite}, is_ahead ? ui::kTeal : kOverlayBackground);
  };
  if (!ghost.has_finished) {
    draw_gap(gap.metres > 0 ? tr("{}: you lead by {}", rival_name, format_metres(gap.metres))
                            : tr("{}: {} to beat", rival_name, format_metres(-gap.metres)),
             gap.metres > 0);
  }
  const LocalisedText style_gap = format_style_gap(gap.style_score);
  draw_gap(ghost.has_finished ? LocalisedText::from_format("{} · {}", {rival_name, style_gap}) : style_gap,
           gap.style_score > 0);
}

void draw_mission_notifications(ui::DrawContext& context, Rect column, const HudModel& hud) {
  for (const auto& [progress, timer] : hud.get_notifications()) {
    const float visibility = std::min(compute_progress(timer.get_elapsed(), -50ms, 200ms),
                                      compute_progress(timer.get_remaining(), 0ms, 300ms));
    const auto opacity = context.canvas.push_opacity(visibility);
    const LocalisedText text = format_mission_progress(progress);
    const float height = measure_pill_height(context.canvas, column, text);
    const Rect row = column.cut_top(height, ease::out(visibility) * (height + kRowGap) - height);
    ui::draw_pill_label(context.canvas, row, text, {.size = 16, .colour = kWhite},
                        progress.is_complete() ? ui::kTeal : kOverlayBackground);
  }
}

void draw_left_column(ui::DrawContext& context, Rect column, const RenderInputs& inputs) {
  const GameState& state = inputs.state;
  ui::Canvas& canvas = context.canvas;
  if (state.course.finish_x) {
    draw_course_progress(canvas, column.cut_top(kPillHeight, kRowGap), state, *state.course.finish_x);
  } else if (inputs.hud.get_best_metres() > 0) {
    draw_best_distance(context, column.cut_top(26, 12), state, inputs.hud.get_best_metres());
  }
  if (state.mode == Mode::daily) {
    draw_icon_row(canvas, column.cut_top(36, kRowGap), "runner/umbrella-coral", state.lives_left, kDailySpareLives, 1);
  } else if (state.stage_goals.ruby_count > 0) {
    draw_icon_row(canvas, column.cut_top(36, kRowGap), "runner/ruby", state.stats[StatKind::rubies],
                  state.stage_goals.ruby_count, get_pulse_scale(context, inputs.hud.get_pulses().rubies, 0.9F));
  }
  if (state.is_over()) {
    return;
  }
  if (inputs.ghost != nullptr) {
    draw_race_gap(canvas, column, state, *inputs.ghost, inputs.rival_name);
  }
  draw_mission_notifications(context, column, inputs.hud);
}

}  // namespace

void draw_hud(ui::DrawContext& context, const RenderInputs& inputs) {
  const GameState& state = inputs.state;
  // The result repeats everything in the HUD.
  const float visibility = 1 - compute_progress(inputs.effects.get_time_since_end(), 100ms, 200ms);
  if (visibility == 0) {
    return;
  }
  const auto opacity = context.canvas.push_opacity(visibility);
  Rect area = context.canvas.get_bounds().inset(kMargin, kMargin - 4);
  Rect top = area.cut_top(ui::kButtonHeight, kRowGap);
  ui::draw_button(context, top.cut_right(ui::kButtonHeight, ui::kGap), inputs.pause_button);
  Rect right_column = area.cut_right(kRightColumnWidth);
  if (state.tick == 0) {
    if (inputs.hud.get_best_metres() > 0) {
      draw_best_distance(context, top, state, inputs.hud.get_best_metres());
    }
    return;
  }
  if (state.mode != Mode::zen) {
    // The daily's medals are for points, which also count the coins.
    draw_overlay_text(
        context.canvas,
        state.mode == Mode::daily ? LocalisedText{state.get_score()} : format_metres(state.stats[StatKind::metres]),
        top.cut_left(250), {.size = 44, .colour = kWhite, .weight = FontWeight::heavy});
    const HudPulses& pulses = inputs.hud.get_pulses();
    draw_counter(context, top.clamp_size(top.width, kCounterHeight), make_coin_counter(state, pulses));
    draw_counter(context, right_column.cut_top(kCounterHeight, kRowGap + 2), make_style_counter(state, pulses));
    draw_left_column(context, area, inputs);
  }
  if (!state.is_over()) {
    draw_power_up_timers(context, right_column, state);
  }
}

}  // namespace brolly::runner
