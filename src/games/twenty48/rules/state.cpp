#include "games/twenty48/rules/state.hpp"

#include <cstddef>
#include <vector>

namespace brolly::twenty48 {
namespace {

constexpr std::size_t kDailyTileCount = 8;
constexpr Tile kMinDailyTile{5};

Cell pick_empty_cell(GameState& state) {
  std::vector<Cell> empty_cells;
  for (const Cell cell : state.board.get_cells()) {
    if (state.board[cell] == Tile::none) {
      empty_cells.push_back(cell);
    }
  }
  return state.random.pick_element(empty_cells);
}

/// Whether the game has ended although tiles may be able to slide.
bool is_ended_by_mode(const GameState& state) {
  const bool ends_on_win = state.mode == Mode::sprint || state.mode == Mode::puzzles;
  return get_remaining_move_count(state) == 0 || (ends_on_win && is_won(state));
}

}  // namespace

GameState make_classic_state(int board_size, Seed seed) {
  GameState state{.board = Board(board_size), .random = Random{seed}};
  spawn_tile(state);
  spawn_tile(state);
  return state;
}

// Tiles that sum to 1792 are split in half at random. Spawned tiles supply the remaining 256.
GameState make_daily_state(Seed seed) {
  GameState state = make_classic_state(kClassicBoardSize, seed);
  state.mode = Mode::daily;
  std::vector<Tile> tiles{Tile{9}, Tile{9}, Tile{9}, Tile{8}};
  while (tiles.size() < kDailyTileCount) {
    state.random.shuffle(tiles);
    if (tiles.back() > kMinDailyTile) {
      const Tile half = tile_from_exponent(get_exponent(tiles.back()) - 1);
      tiles.back() = half;
      tiles.push_back(half);
    }
  }
  for (const Tile tile : tiles) {
    state.board[pick_empty_cell(state)] = tile;
  }
  return state;
}

GameState make_sprint_state(Tile target_tile, Seed seed) {
  GameState state = make_classic_state(kClassicBoardSize, seed);
  state.mode = Mode::sprint;
  state.sprint_target = target_tile;
  return state;
}

Cell spawn_tile(GameState& state) {
  if (state.puzzle) {
    return spawn_puzzle_tile(*state.puzzle, state.move_count, state.board);
  }
  const Cell cell = pick_empty_cell(state);
  state.board[cell] = state.random.next_bool(1, 10) ? Tile::four : Tile::two;
  return cell;
}

Tile get_winning_tile(int board_size) { return board_size == kMinBoardSize ? Tile{9} : Tile{11}; }

bool is_won(const GameState& state) {
  if (state.puzzle) {
    return is_goal_reached(state.puzzle->goal, state.board);
  }
  return state.board.get_max_tile() >=
         (state.mode == Mode::sprint ? state.sprint_target : get_winning_tile(state.board.get_size()));
}

std::optional<std::int64_t> get_remaining_move_count(const GameState& state) {
  if (state.puzzle) {
    return state.puzzle->move_limit - state.move_count;
  }
  return state.mode == Mode::daily ? std::optional{kDailyMoveLimit - state.move_count} : std::nullopt;
}

int get_star_count(const GameState& state) {
  return state.puzzle && is_won(state) ? state.puzzle->get_star_count(state.move_count) : 0;
}

bool is_over(const GameState& state) { return is_ended_by_mode(state) || has_no_moves(state.board); }

bool is_legal_move(const GameState& state, Direction direction) {
  return !is_ended_by_mode(state) && can_slide(state.board, direction);
}

}  // namespace brolly::twenty48
