#include "games/twenty48/rules/serialisation.hpp"

#include <algorithm>
#include <format>
#include <utility>
#include <vector>

#include "core/input_error.hpp"
#include "core/parsing.hpp"
#include "games/twenty48/rules/puzzle_file.hpp"

namespace brolly::twenty48 {
namespace {

// These bounds exceed what play can reach from any `--board`, and leave a margin against overflow.
constexpr Tile kMaxTile{48};
constexpr Score kMaxScore = Score{1} << 53;
constexpr std::int64_t kMaxMoveCount = std::int64_t{1} << 40;
constexpr std::size_t kMaxStepLength = 128;

/// In a step, a cell is the character `kEmptyCellSymbol + exponent`.
constexpr char kEmptyCellSymbol = '0';

void visit_board(JsonArchive archive, Board& board) {
  using Row = std::vector<std::int64_t>;
  std::vector<Row> rows(board.get_size());
  for (const Cell cell : board.get_cells()) {
    rows[cell.row].push_back(get_value(board[cell]));
  }
  archive.visit_list(rows, kMaxBoardSize, [&](JsonArchive row_archive, Row& row) {
    row_archive.visit_list(row, kMaxBoardSize, [](JsonArchive cell_archive, std::int64_t& value) {
      cell_archive.visit_int(value, 0, get_value(kMaxTile));
    });
    check_invariant(row.size() == rows.size(), "the board is not square");
  });
  board = Board(static_cast<int>(rows.size()));
  for (const Cell cell : board.get_cells()) {
    board[cell] = tile_from_value(rows[cell.row][cell.column]);
  }
}

void visit_tile(JsonArchive archive, Tile& tile) {
  std::int64_t value = get_value(tile);
  archive.visit_int(value, 2, get_value(kMaxTile));
  tile = tile_from_value(value);
}

void visit_time(JsonArchive archive, PlayTime& time) {
  std::int64_t milliseconds = time.count();
  archive.visit_int(milliseconds, 0, kMaxPlayTime.count());
  time = PlayTime{milliseconds};
}

void visit_puzzle(JsonArchive archive, Puzzle& puzzle) {
  archive["level"].visit_int(puzzle.number, 0, kPuzzleCount);
  archive["name"].visit_string(puzzle.name);
  archive["tip"].visit_string(puzzle.tip);
  archive["goal"].visit_text(puzzle.goal, format_puzzle_goal, parse_puzzle_goal);
  archive["move_limit"].visit_int(puzzle.move_limit, 1, kMaxPuzzleMoveLimit);
  archive["par"].visit_int(puzzle.par, 1, puzzle.move_limit);
  archive["entry_row"].visit_int(puzzle.spawn_cell.row, 0, kClassicBoardSize - 1);
  archive["entry_column"].visit_int(puzzle.spawn_cell.column, 0, kClassicBoardSize - 1);
  archive["tiles"].visit_text(puzzle.spawn_tiles, format_tile_list,
                              [](std::string_view text) { return parse_tile_list(text, kMaxPuzzleMoveLimit); });
}

void visit_clock(JsonArchive archive, GameClock& clock) {
  visit_time(archive["time_ms"], clock.elapsed);
  archive["splits"].visit_list(clock.splits, get_exponent(kMaxTile), [&](JsonArchive split_archive, Split& split) {
    visit_tile(split_archive["tile"], split.tile);
    visit_time(split_archive["time_ms"], split.time);
    check_invariant(split.time <= clock.elapsed, "a split is later than the clock");
  });
}

Board parse_cell_symbols(std::string_view symbols, int board_size) {
  check_invariant(std::ssize(symbols) == board_size * board_size, "a step has the wrong number of cells");
  Board board(board_size);
  for (const Cell cell : board.get_cells()) {
    const int exponent = symbols[cell.row * board_size + cell.column] - kEmptyCellSymbol;
    check_invariant(exponent >= 0 && exponent <= get_exponent(kMaxTile), "a step has an invalid cell symbol");
    board[cell] = tile_from_exponent(exponent);
  }
  return board;
}

}  // namespace

void visit_fields(JsonArchive archive, GameState& state) {
  archive["mode"].visit_enum(state.mode, kModeNames);
  visit_board(archive["board"], state.board);
  archive["score"].visit_int(state.score, 0, kMaxScore);
  archive["moves"].visit_int(state.move_count, 0, kMaxMoveCount);
  archive["random"].visit_random(state.random);
  if (state.mode == Mode::sprint) {
    visit_tile(archive["target"], state.sprint_target);
    check_invariant(std::ranges::contains(kSprintTargets, state.sprint_target), "the target is not a sprint's");
  }
  archive.visit_optional("puzzle", state.puzzle, visit_puzzle);
  check_invariant(state.puzzle.has_value() == (state.mode == Mode::puzzles), "the puzzle does not match the mode");
  check_invariant(state.mode == Mode::classic || state.board.get_size() == kClassicBoardSize, "the board is not 4x4");
  check_invariant(get_remaining_move_count(state).value_or(0) >= 0, "the moves exceed the limit");
  if (state.puzzle) {
    archive.write_derived("stars", std::int64_t{get_star_count(state)});
  }
  archive.write_derived("won", is_won(state));
  archive.write_derived("over", is_over(state));
  check_invariant(state.board.get_max_tile() != Tile::none, "the board has no tile");
}

void visit_fields(JsonArchive archive, InstanceState& state) {
  visit_fields(archive, state.game);
  archive["assisted"].visit_bool(state.is_assisted);
  archive["celebrated"].visit_bool(state.is_win_acknowledged);
  archive.visit_optional("clock", state.clock, visit_clock);
  check_invariant(state.clock || state.game.mode != Mode::sprint, "the sprint has no clock");
}

std::string format_undo_entry(const UndoEntry& entry) {
  const GameState& state = entry.state;
  std::string symbols;
  for (const Cell cell : state.board.get_cells()) {
    symbols += static_cast<char>(kEmptyCellSymbol + get_exponent(state.board[cell]));
  }
  return std::format("{} {} {} {}", get_name(entry.direction), state.score,
                     std::to_underlying(state.random.get_state()), symbols);
}

std::optional<UndoEntry> parse_undo_entry(std::string_view text, std::int64_t index, const GameState& current) {
  const Tokens tokens = text.size() <= kMaxStepLength ? split(text, ' ') : Tokens{};
  if (tokens.size() != 4) {
    return std::nullopt;
  }
  try {
    GameState state = current;
    state.board = parse_cell_symbols(tokens[3], current.board.get_size());
    state.score = parse_number(tokens[1], 0, kMaxScore, "the score");
    state.move_count = index;
    state.random = Random{parse_seed(tokens[2])};
    const auto* const direction = std::ranges::find(kDirections, tokens[0], get_name);
    if (direction == kDirections.end() || !is_legal_move(state, *direction)) {
      return std::nullopt;
    }
    return UndoEntry{state, *direction};
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace brolly::twenty48
