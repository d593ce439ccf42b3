#include "games/twenty48/screens/game_result.hpp"

#include <utility>

#include "games/twenty48/renderer/puzzle_renderer.hpp"
#include "games/twenty48/renderer/result_layout.hpp"
#include "games/twenty48/renderer/splits_panel.hpp"
#include "games/twenty48/renderer/tile_renderer.hpp"
#include "games/twenty48/renderer/time_format.hpp"
#include "games/twenty48/screens/celebration.hpp"

namespace brolly::twenty48 {
namespace {

/// Returns the parts that all modes share, with the title of a lost game.
games::GameResult make_base_result(const GameState& state, std::vector<ui::Button> buttons) {
  std::erase_if(buttons, [](const ui::Button& button) { return !button.is_enabled; });
  return {.title = has_no_moves(state.board) ? tr("No moves left") : tr("That was the last move"),
          .get_card_area =
              [](const ui::DrawContext& context) { return compute_result_layout(context.canvas.get_bounds()).card; },
          .is_won = is_won(state),
          .buttons = std::move(buttons)};
}

}  // namespace

games::GameResult make_game_result(const InstanceState& state, std::vector<ui::Button> buttons) {
  games::GameResult result = make_base_result(state.game, std::move(buttons));
  if (result.is_won) {
    result.title = tr("You made {}!", format_tile(state.game.board.get_max_tile()));
  }
  result.lines = {format_moves_and_time(state)};
  return result;
}

games::GameResult make_sprint_result(const InstanceState& state, std::span<const Split> best_splits, bool is_counted,
                                     std::vector<ui::Button> buttons) {
  const GameState& game = state.game;
  games::GameResult result = make_base_result(game, std::move(buttons));
  std::vector<SplitRow> rows = make_split_rows(game.sprint_target, state.clock->splits, best_splits);
  const std::optional<PlayTime> best_time = rows.back().best_time;
  if (result.is_won) {
    result.title = tr("{} in {}", format_tile(game.sprint_target), format_precise_time(state.clock->elapsed));
  }
  if (result.is_won && is_counted && state.clock->elapsed <= best_time.value_or(kMaxPlayTime)) {
    result.lines.push_back(tr("Your best time!"));
  } else if (best_time) {
    result.lines.push_back(tr("Best {}", format_precise_time(*best_time)));
  }
  result.lines.push_back(tr_count("{} move", "{} moves", game.move_count));
  const float table_height = 8 + 27 * static_cast<float>(rows.size());
  result.details.push_back({table_height, [table_rows = std::move(rows)](ui::DrawContext& context, Rect rect) {
                              rect.cut_top(8);
                              draw_split_table(context, rect.clamp_size(230, rect.height), table_rows);
                            }});
  return result;
}

games::GameResult make_puzzle_result(const GameState& state, std::vector<ui::Button> buttons) {
  const Puzzle& puzzle = state.puzzle.value();
  games::GameResult result = make_base_result(state, std::move(buttons));
  if (!result.is_won) {
    result.lines = {describe_puzzle_goal(puzzle.goal)};
    return result;
  }
  const bool is_at_par = state.move_count <= puzzle.par;
  result.title = is_at_par ? tr("Perfect!") : tr("Solved!");
  result.star_count = get_star_count(state);
  result.lines = {tr_count("{} move", "{} moves", state.move_count),
                  is_at_par ? tr("There is no shorter way.")
                            : tr_count("It can be done in {} move.", "It can be done in {} moves.", puzzle.par)};
  return result;
}

}  // namespace brolly::twenty48
