#include "games/twenty48/rules/puzzle_file.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <format>
#include <ranges>
#include <utility>

#include "core/field_line.hpp"
#include "core/input_error.hpp"
#include "core/overloaded.hpp"
#include "core/parsing.hpp"
#include "core/typed_text.hpp"

namespace brolly::twenty48 {
namespace {

enum class PuzzleKey : std::uint8_t { name, tip, goal, moves, par, entry, tiles, board };
constexpr std::array<std::string_view, 8> kPuzzleKeyNames{"name", "tip",   "goal",  "moves",
                                                          "par",  "entry", "tiles", "board"};

enum class GoalKeyword : std::uint8_t { corner, row, free };
constexpr std::array<std::string_view, 3> kGoalKeywordNames{"corner", "row", "free"};

constexpr std::size_t kMaxPuzzleNameLength = 30;
constexpr std::size_t kMaxPuzzleTipLength = 120;

int parse_move_count(std::string_view text) {
  return static_cast<int>(parse_number(text, 1, kMaxPuzzleMoveLimit, "the number of moves"));
}

Cell parse_spawn_cell(std::string_view text) {
  const Tokens tokens = split_tokens(text);
  if (tokens.size() != 2) {
    throw InputError(std::format("expected a row and a column, not {}", quote(text)));
  }
  return {static_cast<int>(parse_number(tokens[0], 0, kClassicBoardSize - 1, "the row")),
          static_cast<int>(parse_number(tokens[1], 0, kClassicBoardSize - 1, "the column"))};
}

void parse_puzzle_field(PuzzleKey key, std::string_view verbatim_value, Puzzle& puzzle, Board& board) {
  const std::string value = normalise_characters(verbatim_value);
  switch (key) {
    case PuzzleKey::name: puzzle.name = parse_player_text(verbatim_value, kMaxPuzzleNameLength); break;
    case PuzzleKey::tip: puzzle.tip = parse_player_text(verbatim_value, kMaxPuzzleTipLength); break;
    case PuzzleKey::goal: puzzle.goal = parse_puzzle_goal(value); break;
    case PuzzleKey::moves: puzzle.move_limit = parse_move_count(value); break;
    case PuzzleKey::par: puzzle.par = parse_move_count(value); break;
    case PuzzleKey::entry: puzzle.spawn_cell = parse_spawn_cell(value); break;
    case PuzzleKey::tiles: puzzle.spawn_tiles = parse_tile_list(value, kMaxPuzzleMoveLimit); break;
    case PuzzleKey::board:
      board = parse_board(value);
      if (board.get_size() != kClassicBoardSize) {
        throw InputError(std::format("a puzzle's board has size {}, not {}", kClassicBoardSize, board.get_size()));
      }
      break;
  }
}

/// Parses one `key: value` line, and returns its key.
PuzzleKey parse_puzzle_line(std::string_view line, Puzzle& puzzle, Board& board) {
  const std::optional<FieldLine> field = split_field_line(line);
  if (!field) {
    throw InputError(std::format(R"(expected a line such as "moves: 6", not {})", quote(line)));
  }
  const auto key = static_cast<PuzzleKey>(parse_choice(field->key, kPuzzleKeyNames, "the key"));
  parse_puzzle_field(key, field->value, puzzle, board);
  return key;
}

std::string format_board_rows(const Board& board) {
  std::string text;
  for (const Cell cell : board.get_cells()) {
    const char* const separator = cell.column > 0 ? " " : " / ";
    text += std::format("{}{}", cell == Cell{} ? "" : separator, get_value(board[cell]));
  }
  return text;
}

}  // namespace

std::vector<Tile> parse_tile_list(std::string_view text, std::size_t max_count) {
  const Tokens tokens = split_tokens(text);
  if (tokens.empty() || tokens.size() > max_count) {
    throw InputError(std::format("expected 1 to {} tiles, not {}", max_count, tokens.size()));
  }
  const auto parse_tile = [](std::string_view token) {
    return tile_from_value(parse_number(token, 2, get_value(kMaxCustomTile), "a tile"));
  };
  return tokens | std::views::transform(parse_tile) | std::ranges::to<std::vector>();
}

std::string format_tile_list(const std::vector<Tile>& tiles) {
  return join(tiles | std::views::transform(get_value), " ");
}

PuzzleGoal parse_puzzle_goal(std::string_view text) {
  const std::string_view word = text.substr(0, text.find(' '));
  const std::string_view operands = trim(text.substr(word.size()));
  const auto keyword = static_cast<GoalKeyword>(parse_choice(word, kGoalKeywordNames, "the goal"));
  if (keyword == GoalKeyword::free) {
    constexpr int kMaxEmptyCellCount = kClassicBoardSize * kClassicBoardSize - 2;
    return EmptyCellsGoal{static_cast<int>(parse_number(operands, 1, kMaxEmptyCellCount, "the number of cells"))};
  }
  return RowGoal{parse_tile_list(operands, keyword == GoalKeyword::corner ? 1 : kClassicBoardSize)};
}

std::string format_puzzle_goal(const PuzzleGoal& goal) {
  const auto format_row_goal = [](const RowGoal& row_goal) {
    return std::format("{} {}", row_goal.tiles.size() == 1 ? "corner" : "row", format_tile_list(row_goal.tiles));
  };
  const auto format_empty_goal = [](EmptyCellsGoal empty_goal) {
    return std::format("free {}", empty_goal.cell_count);
  };
  return std::visit(Overloaded{format_row_goal, format_empty_goal}, goal);
}

GameState parse_puzzle(std::string_view text) {
  if (text.size() > kMaxPuzzleFileBytes) {
    throw InputError(std::format("the puzzle is longer than {} bytes", kMaxPuzzleFileBytes));
  }
  Puzzle puzzle{.spawn_tiles = {Tile::two}};
  Board board{kClassicBoardSize};
  std::vector<PuzzleKey> keys;
  for (const auto& [line_index, line] : std::views::enumerate(split(text, '\n'))) {
    if (line.empty() || line.starts_with('#')) {
      continue;
    }
    call_with_line_number(line_index + 1, [&] {
      const PuzzleKey key = parse_puzzle_line(line, puzzle, board);
      if (std::ranges::contains(keys, key)) {
        throw InputError(std::format(R"("{}:" is given twice)", kPuzzleKeyNames[std::to_underlying(key)]));
      }
      keys.push_back(key);
    });
  }
  for (const PuzzleKey key : {PuzzleKey::goal, PuzzleKey::moves, PuzzleKey::board}) {
    if (!std::ranges::contains(keys, key)) {
      throw InputError(std::format(R"(the puzzle has no "{}:" line)", kPuzzleKeyNames[std::to_underlying(key)]));
    }
  }
  if (puzzle.par > puzzle.move_limit) {
    throw InputError(std::format("the par of {} exceeds the move limit of {}", puzzle.par, puzzle.move_limit));
  }
  if (is_goal_reached(puzzle.goal, board)) {
    throw InputError("the board already meets the goal");
  }
  puzzle.par = puzzle.par > 0 ? puzzle.par : puzzle.move_limit;
  return {.mode = Mode::puzzles, .board = board, .puzzle = puzzle};
}

std::string format_puzzle(const GameState& state) {
  const Puzzle& puzzle = state.puzzle.value();
  return std::format("name: {}\ntip: {}\ngoal: {}\nmoves: {}\npar: {}\nentry: {} {}\ntiles: {}\nboard: {}\n",
                     puzzle.name, puzzle.tip, format_puzzle_goal(puzzle.goal), puzzle.move_limit, puzzle.par,
                     puzzle.spawn_cell.row, puzzle.spawn_cell.column, format_tile_list(puzzle.spawn_tiles),
                     format_board_rows(state.board));
}

}  // namespace brolly::twenty48
