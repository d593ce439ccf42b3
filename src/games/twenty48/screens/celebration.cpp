#include "games/twenty48/screens/celebration.hpp"

#include <algorithm>
#include <array>

#include "games/twenty48/renderer/tile_renderer.hpp"
#include "games/twenty48/renderer/time_format.hpp"

namespace brolly::twenty48 {
namespace {

LocalisedText get_celebration_title(const GameState& game, Tile tile) {
  const int doubling_count = get_exponent(tile) - get_exponent(get_winning_tile(game.board.get_size()));
  if (doubling_count == 0 && game.mode == Mode::daily) {
    return tr("Daily done!");
  }
  const std::array titles{tr("You win!"), tr("Twice over!"), tr("Magnificent!"), tr("Astonishing!"), tr("Legendary!")};
  return titles[std::min<int>(doubling_count, titles.size() - 1)];
}

LocalisedText get_celebration_footer(const GameState& game, Tile tile) {
  if (game.mode == Mode::sprint || game.mode == Mode::puzzles) {
    return {};
  }
  if (is_over(game)) {
    return tr("On the very last move.");
  }
  if (const auto remaining_count = get_remaining_move_count(game)) {
    return tr_count("{} move is left to add to your score.", "{} moves are left to add to your score.",
                    *remaining_count);
  }
  return tr("Play on for {}.", format_tile(get_doubled_tile(tile)));
}

}  // namespace

Celebration make_celebration(const InstanceState& state, Cell cell, bool is_best_time) {
  const GameState& game = state.game;
  const Tile tile = game.board[cell];
  return {.tile = tile,
          .cell = cell,
          .title = get_celebration_title(game, tile),
          .summary = format_moves_and_time(state),
          .footer = get_celebration_footer(game, tile),
          .is_best_time = is_best_time,
          .is_brief = is_over(game)};
}

LocalisedText format_moves_and_time(const InstanceState& state) {
  return state.clock
             ? tr_count("{} move in {}", "{} moves in {}", state.game.move_count, format_time(state.clock->elapsed))
             : tr_count("{} move", "{} moves", state.game.move_count);
}

}  // namespace brolly::twenty48
