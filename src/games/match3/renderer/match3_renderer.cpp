#include "games/match3/renderer/match3_renderer.hpp"

#include <algorithm>
#include <cmath>

#include "games/match3/renderer/background.hpp"
#include "games/match3/renderer/board_background.hpp"
#include "games/match3/renderer/board_renderer.hpp"
#include "games/match3/renderer/booster_art.hpp"
#include "games/match3/renderer/labels.hpp"
#include "games/match3/renderer/mode_panel.hpp"
#include "games/match3/renderer/overlay_text.hpp"
#include "games/match3/renderer/terrain_renderer.hpp"
#include "games/match3/renderer/versus_renderer.hpp"
#include "ui/countdown.hpp"
#include "ui/hud.hpp"

namespace brolly::match3 {
namespace {

constexpr Duration kUrgentTime = 10s;
constexpr Colour kFeverBoardColour = rgb(0x7a2340);

WorldTransition get_world_transition(const GameState& state, const HudModel& model, bool has_reduced_motion) {
  const int world_index = state.mode == Mode::endless ? get_stage_world_index(model.stage) : state.world_index;
  return {model.world_transition.is_running() ? model.previous_world_index : world_index, world_index,
          has_reduced_motion ? 1 : model.world_transition.get_progress()};
}

FaceExpression get_expression(const GameState& state, const AnimationState& animation) {
  if (animation.surprise.is_running()) {
    return FaceExpression::surprised;
  }
  return state.timers.is_fever() || animation.hud.stars.front().is_earned ? FaceExpression::happy
                                                                          : FaceExpression::calm;
}

ui::Hud make_hud(const GameState& state, const HudModel& model, const ViewState& view) {
  ui::Hud hud{.title = tr("Zoo Swap"),
              .subtitle = view.subtitle,
              .buttons = view.buttons,
              .has_panel = true,
              .max_panel_height = kMaxModePanelHeight};
  if (state.mode == Mode::versus) {
    return hud;
  }
  if (state.mode == Mode::blitz) {
    hud.stats.push_back({.label = tr("Time"),
                         .value = state.timers.get_seconds_remaining(),
                         .is_urgent = state.timers.time_remaining <= kUrgentTime});
  } else if (counts_moves(state) && state.mode != Mode::levels) {
    // A level shows its moves beside its goals.
    hud.stats.push_back(
        {.label = tr("Moves"), .value = model.moves_remaining, .is_urgent = model.is_short_of_moves(state)});
  }
  const auto score = static_cast<Score>(std::llround(model.score.get_value()));
  hud.stats.push_back({.label = tr("Score"), .value = score});
  // If this game has the best score, both values count up together.
  hud.stats.push_back({.label = tr("Best"), .value = view.best_score == state.score ? score : view.best_score});
  if (state.level.number > 0) {
    hud.subtitle = format_level_title(state.level);
  } else if (!state.level.name.empty()) {
    hud.subtitle = LocalisedText::from_verbatim(state.level.name);
  }
  return hud;
}

/// Draws the fever flames, the board background and the timer bar.
void draw_board_base(ui::DrawContext& context, const BoardLayout& layout, const GameState& state,
                     const AnimationState& animation, const WorldTransition& transition) {
  const WorldTheme& from = get_world_theme(transition.from_index);
  const WorldTheme& to = get_world_theme(transition.to_index);
  const Colour board_colour = mix(from.board_colour, to.board_colour, transition.progress);
  const Colour border_colour =
      state.mode == Mode::versus
          ? mix(kPlayerColours.front(), kPlayerColours.back(), animation.hud.get_turn_highlight(1))
          : mix(mix(from.border_colour, to.border_colour, transition.progress), board_colour,
                context.theme.is_dark ? 0.45F : 0.0F);
  const auto fever_intensity = static_cast<float>(animation.hud.fever_intensity.get_value());
  const BlitzTimers& timers = state.timers;
  draw_fever_flames(context.canvas, layout, fever_intensity,
                    context.preferences.has_reduced_motion ? 0s : timers.fever_time_remaining);
  const auto draw_terrain = [&](const Board& terrain, float opacity) {
    const auto opacity_scope = context.canvas.push_opacity(std::min(opacity, 1.0F));
    draw_board_background(context.canvas, layout, terrain, mix(board_colour, kFeverBoardColour, fever_intensity),
                          mix(border_colour, ui::kGold, fever_intensity));
  };
  const float change_progress = animation.timeline.get_terrain_change_progress();
  if (change_progress < 1) {
    draw_terrain(animation.timeline.get_previous_terrain(), 2 * (1 - change_progress));
  }
  draw_terrain(animation.timeline.get_terrain(), 2 * change_progress);
  if (state.mode == Mode::blitz) {
    draw_timer_bar(context.canvas, layout, to_seconds(timers.time_remaining) / to_seconds(kBlitzDuration),
                   timers.time_remaining <= kUrgentTime ? ui::kCoral : kHighlightColour);
  }
}

/// Marks the animals of the player whose turn it is.
void draw_turn_highlights(ui::Canvas& canvas, const BoardLayout& layout, const AnimationState& animation) {
  for (int index = 0; index < kVersusPlayerCount; ++index) {
    if (const float highlight = animation.hud.get_turn_highlight(index); highlight > 0) {
      draw_animal_highlights(canvas, layout, animation.timeline, get_player_animals(animation.hud.versus, index),
                             mix(kPlayerColours.at(index), kWhite, 0.68F).scale_alpha(highlight));
    }
  }
}

/// Draws the keyboard cursor or the selection, with the icon of a booster that awaits its target.
void draw_selection(ui::DrawContext& context, const BoardLayout& layout, const AnimationTimeline& timeline,
                    const ViewState& view) {
  const SelectionState& selection = view.selection;
  const bool is_using_keys = !is_pointer(context.device);
  const bool is_targeting = view.booster_bar && view.booster_bar->selected_booster && !view.booster_bar->on_confirm;
  const auto selected_cell =
      selection.selected_sprite.and_then([&](SpriteId id) { return timeline.get_visual_cell(id); });
  std::optional<Point> position;
  if (selected_cell) {
    position = to_point(*selected_cell);
  } else if (is_using_keys) {
    position = selection.cursor_position;
  } else if (is_targeting && selection.hovered_cell) {
    position = to_point(*selection.hovered_cell);
  }
  if (is_targeting) {
    context.canvas.stroke_rounded_rect(layout.bounds.inset(-kBorderWidth * layout.cell_size), layout.cell_size * 0.36F,
                                       layout.cell_size * 0.11F, ui::kGold);
  }
  if (position) {
    draw_cursor(context.canvas, layout, *position, is_using_keys && selected_cell);
    if (is_targeting) {
      context.canvas.draw_svg(get_booster_svg_name(*view.booster_bar->selected_booster),
                              layout.get_cell_rect(*position + Point{0.42F, -0.42F}, 0.7F));
    }
  }
}

/// Draws the pieces, the hint and the cursor.
void draw_board_contents(ui::DrawContext& context, const BoardLayout& layout, const GameState& state,
                         const AnimationState& animation, const ViewState& view) {
  ui::Canvas& canvas = context.canvas;
  const AnimationTimeline& timeline = animation.timeline;
  const bool can_select = !state.is_over && view.is_players_turn;
  const auto hint = timeline.is_running() ? std::nullopt : animation.hint;
  const auto rival_swap = animation.rival_move && animation.rival_move->is_pressing()
                              ? std::optional{animation.rival_move->swap}
                              : std::nullopt;
  if (state.mode == Mode::versus) {
    draw_turn_highlights(canvas, layout, animation);
  }
  if (const auto cell = view.selection.hovered_cell;
      cell && context.device == InputDevice::mouse && timeline.find_sprite_at(*cell)) {
    canvas.draw_svg("match3/tile", layout.get_cell_rect(*cell), {.opacity = 0.18F});
  }
  const auto player_sprite = can_select ? view.selection.selected_sprite : std::nullopt;
  draw_sprites(canvas, layout, timeline,
               {.expression = get_expression(state, animation),
                .selected_sprite = rival_swap ? timeline.find_sprite_at(rival_swap->from) : player_sprite,
                .selection_progress = view.selection.selection_progress,
                .hint = hint,
                .hint_progress = animation.hint_nudge.get_progress(),
                .has_reduced_motion = context.preferences.has_reduced_motion});
  draw_terrain_markers(canvas, layout, timeline.get_terrain());
  if (count_goal_items(state.board, GoalKind::egg) + state.spawner.queued_egg_count > 0) {
    draw_egg_exits(canvas, layout, timeline.get_terrain());
  }
  if (const auto swap = rival_swap ? rival_swap : hint) {
    draw_hint(canvas, layout, *swap);
  }
  if (can_select) {
    draw_selection(context, layout, timeline, view);
  }
}

}  // namespace

BoardLayout draw_game(ui::DrawContext& context, const GameState& state, const AnimationState& animation,
                      const ViewState& view) {
  ui::Canvas& canvas = context.canvas;
  const bool has_reduced_motion = context.preferences.has_reduced_motion;
  const WorldTransition transition = get_world_transition(state, animation.hud, has_reduced_motion);
  draw_background(context, transition);
  if (state.world_index != transition.from_index) {
    prefetch_background(canvas, state.world_index);
  }
  ui::HudAreas areas = ui::draw_hud(context, make_hud(state, animation.hud, view));
  const std::vector<GoalIconRect> goal_icons =
      state.mode == Mode::versus
          ? draw_versus_panel(context, areas, state, animation)
          : draw_mode_panel(context, areas, state, animation.hud, view.booster_bar, view.has_stars);
  const BoardLayout layout = compute_board_layout(canvas, areas.board, state.board);
  const auto shake_scope = canvas.push_offset(animation.effects.get_shake_offset() * layout.cell_size);
  draw_board_base(context, layout, state, animation, transition);
  if (!view.is_board_hidden) {
    draw_board_contents(context, layout, state, animation, view);
    animation.effects.draw(canvas, layout, goal_icons);
    animation.banner.draw(canvas, layout, has_reduced_motion);
  }
  if (animation.rival_move) {
    draw_rival_pointer(canvas, layout, goal_icons.back().rect.get_centre(), *animation.rival_move);
  }
  if (view.countdown > 0us) {
    ui::draw_countdown(context, layout.bounds.get_centre(), view.countdown);
  }
  if (view.goal_card.visibility > 0) {
    canvas.fill_rect(canvas.get_bounds(), ui::kNavy.scale_alpha(0.4F * view.goal_card.visibility));
    draw_goal_card(context, areas.board, state, view.goal_card);
  }
  return layout;
}

}  // namespace brolly::match3
