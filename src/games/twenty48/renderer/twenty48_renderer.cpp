#include "games/twenty48/renderer/twenty48_renderer.hpp"

#include <cmath>
#include <cstdint>

#include "core/overloaded.hpp"
#include "games/twenty48/renderer/board_renderer.hpp"
#include "games/twenty48/renderer/move_markers.hpp"
#include "games/twenty48/renderer/result_layout.hpp"
#include "games/twenty48/renderer/time_format.hpp"
#include "ui/hud.hpp"

namespace brolly::twenty48 {
namespace {

ui::HudStat make_remaining_moves_stat(const GameState& state, std::int64_t urgent_count) {
  const std::int64_t remaining_count = get_remaining_move_count(state).value();
  return {.label = tr("Moves left"), .value = remaining_count, .is_urgent = remaining_count <= urgent_count};
}

std::vector<ui::HudStat> make_score_stats(const InstanceState& state, const AnimationState& animation,
                                          Score best_score) {
  const auto score = static_cast<Score>(std::llround(animation.displayed_score.get_value()));
  const Score points = animation.last_move_points;
  std::vector<ui::HudStat> stats{
      {.label = tr("Score"),
       .value = score,
       .annotation = points > 0 ? LocalisedText::from_format("+{}", {points}) : LocalisedText{}},
      {.label = state.is_assisted ? tr("Best with help") : tr("Best"),
       .value = best_score == state.game.score ? score : best_score}};
  if (state.game.mode == Mode::daily) {
    stats.push_back(make_remaining_moves_stat(state.game, 20));
  }
  return stats;
}

std::vector<ui::HudStat> make_hud_stats(const InstanceState& state, const AnimationState& animation,
                                        const HudModel& model) {
  const GameState& game = state.game;
  if (game.puzzle) {
    return {make_remaining_moves_stat(game, 1),
            {.label = tr("Moves / par"),
             .value = LocalisedText::from_format("{} / {}", {game.move_count, game.puzzle->par})}};
  }
  if (game.mode == Mode::sprint) {
    return {{.label = tr("Time"), .value = format_precise_time(model.elapsed_time)},
            {.label = tr("Best"),
             .value = model.best_time ? format_precise_time(*model.best_time) : LocalisedText::from_verbatim("–")}};
  }
  return make_score_stats(state, animation, model.best_score);
}

/// Draws everything around the board, and returns the board's area.
Rect draw_hud_and_panel(ui::DrawContext& context, const InstanceState& state, const AnimationState& animation,
                        const HudModel& model) {
  const std::optional<Puzzle>& puzzle = state.game.puzzle;
  ui::HudAreas areas =
      ui::draw_hud(context, {.title = puzzle ? format_puzzle_title(*puzzle) : LocalisedText::from_verbatim("2048"),
                             .subtitle = puzzle ? LocalisedText::from_message_id(puzzle->name) : model.subtitle,
                             .stats = make_hud_stats(state, animation, model),
                             .buttons = model.buttons,
                             .has_panel = true});
  const float bar_scale = ease::out(animation.hint_bar_tween.get_progress());
  std::visit(Overloaded{[&](const GoalPanel& panel) { draw_goal_panel(context, areas, panel, state.game); },
                        [&](const HintPanel& panel) { draw_hint_panel(context, areas, panel, bar_scale); },
                        [&](const AutoplayPanel& panel) { draw_autoplay_panel(context, areas, panel); },
                        [&](const SplitsPanel& panel) { draw_splits_panel(context, areas, panel); },
                        [&](const PuzzlePanel& panel) { draw_puzzle_panel(context, areas, panel, state.game); }},
             model.panel);
  return areas.board;
}

/// Fades the HUD out and moves the board to its place beside the result card. Returns the board's area.
Rect draw_result_transition(ui::DrawContext& context, const InstanceState& state, const AnimationState& animation,
                            const HudModel& model) {
  const auto progress = static_cast<float>(animation.result_transition.get_value());
  const Rect final_area = compute_result_layout(context.canvas.get_bounds()).board;
  if (progress >= 1 && is_over(state.game)) {
    return final_area;
  }
  const auto opacity_scope = context.canvas.push_opacity(1 - progress);
  const Rect initial_area = draw_hud_and_panel(context, state, animation, model).fit_aspect(1);
  const float side = std::lerp(initial_area.width, final_area.width, progress);
  return Rect::from_centre(lerp(initial_area.get_centre(), final_area.get_centre(), progress), side, side);
}

}  // namespace

void draw_game_screen(ui::DrawContext& context, const InstanceState& state, const AnimationState& animation,
                      const HudModel& model) {
  const GameState& game = state.game;
  context.canvas.fill_rect(context.canvas.get_bounds(), context.theme.background);
  const BoardLayout layout(context.canvas, draw_result_transition(context, state, animation, model),
                           game.board.get_size());
  if (model.are_tiles_hidden) {
    draw_board(context, layout, Board{game.board.get_size()});
    return;
  }
  draw_board(context, layout, game.board, animation.board);
  if (const auto* panel = std::get_if<PuzzlePanel>(&model.panel)) {
    draw_puzzle_markers(context, layout, game);
    if (panel->hint && panel->hint->direction) {
      draw_edge_badge(context, layout, *panel->hint->direction, ui::kTeal);
    }
  }
  if (const auto* hint = std::get_if<HintPanel>(&model.panel); hint != nullptr && hint->best_move != nullptr) {
    draw_move_markers(context, layout, *hint->best_move, animation.hint_bar_tween.get_progress());
  }
  animation.win_effects.draw(context, layout);
}

}  // namespace brolly::twenty48
