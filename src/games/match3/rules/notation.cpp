#include "games/match3/rules/notation.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <format>
#include <utility>

#include "core/input_error.hpp"
#include "core/parsing.hpp"
#include "games/match3/rules/cubs.hpp"
#include "games/match3/rules/lanes.hpp"
#include "games/match3/rules/match_detection.hpp"

namespace brolly::match3 {
namespace {

struct PieceSymbol {
  char character;
  Piece piece;
};

constexpr std::array<PieceSymbol, 17> kPieceSymbols{{
    {'a', make_animal(AnimalKind::fox)},
    {'b', make_animal(AnimalKind::chick)},
    {'c', make_animal(AnimalKind::panda)},
    {'d', make_animal(AnimalKind::elephant)},
    {'e', make_animal(AnimalKind::frog)},
    {'f', make_animal(AnimalKind::rabbit)},
    {'g', make_animal(AnimalKind::owl)},
    {'.', make_animal(AnimalKind::any)},
    {'@', {PieceKind::rainbow}},
    {'_', {PieceKind::hole}},
    {'o', {PieceKind::egg}},
    {'v', {PieceKind::vine}},
    {'k', {PieceKind::cub}},
    {'m', {PieceKind::mother}},
    {'1', make_crate(1)},
    {'2', make_crate(2)},
    {'3', make_crate(3)},
}};

/// In the order of SpecialKind, without `none`.
constexpr std::string_view kSpecialSuffixes = "-|*";
/// In the order of Terrain, without `ground`. A burrow's suffix is followed by its number.
constexpr std::string_view kTerrainSuffixes = "<>un";
constexpr char kCageSuffix = '#';
constexpr char kMudSuffix = '~';

/// Returns false if `suffix` is invalid for `content`.
bool apply_suffix(CellContent& content, char suffix) {
  Piece& piece = content.piece;
  if (content.is_burrow() && content.burrow_number == 0) {
    content.burrow_number = static_cast<std::uint8_t>(suffix - '0');
    return suffix >= '1' && suffix <= '0' + kMaxBurrowNumber;
  }
  if (const std::size_t index = kTerrainSuffixes.find(suffix); index != std::string_view::npos) {
    return piece.kind != PieceKind::hole &&
           std::exchange(content.terrain, static_cast<Terrain>(index + 1)) == Terrain::ground;
  }
  if (suffix == kMudSuffix) {
    return piece.kind != PieceKind::hole && piece.kind != PieceKind::mother && ++content.mud_depth <= kMaxMudDepth;
  }
  if (suffix == kCageSuffix) {
    return piece.is_animal() && !std::exchange(piece.is_caged, true);
  }
  const std::size_t index = kSpecialSuffixes.find(suffix);
  return index != std::string_view::npos && piece.is_animal() &&
         std::exchange(piece.special, static_cast<SpecialKind>(index + 1)) == SpecialKind::none;
}

}  // namespace

CellContent parse_cell(std::string_view token) {
  const auto* symbol =
      std::ranges::find_if(kPieceSymbols, [&](const PieceSymbol& entry) { return token.starts_with(entry.character); });
  if (symbol == kPieceSymbols.end()) {
    throw InputError(
        std::format("{} is no cell: write a letter from a to g, or one of @ _ o v 1 2 3 k m", quote(token)));
  }
  CellContent content{symbol->piece};
  if (!std::ranges::all_of(token.substr(1), [&](char suffix) { return apply_suffix(content, suffix); }) ||
      (content.is_burrow() && content.burrow_number == 0)) {
    throw InputError(
        std::format("{} is no cell: put spaces between cells; an animal may have one of - | * and a #, mud is ~ or ~~, "
                    "a stream is < or >, and a burrow is u1 to u9 or n1 to n9",
                    quote(token)));
  }
  return content;
}

std::string format_cell(const CellContent& content) {
  Piece base_piece = content.piece;
  base_piece.special = SpecialKind::none;
  base_piece.is_caged = false;
  const auto* symbol = std::ranges::find(kPieceSymbols, base_piece, &PieceSymbol::piece);
  std::string token(1, symbol == kPieceSymbols.end() ? '?' : symbol->character);
  if (content.piece.special != SpecialKind::none) {
    token += kSpecialSuffixes[std::to_underlying(content.piece.special) - 1];
  }
  if (content.piece.is_caged) {
    token += kCageSuffix;
  }
  token.append(content.mud_depth, kMudSuffix);
  if (content.terrain != Terrain::ground) {
    token += kTerrainSuffixes[std::to_underlying(content.terrain) - 1];
  }
  return content.is_burrow() ? token + std::to_string(content.burrow_number) : token;
}

Board parse_board(std::string_view text) {
  const Grid<std::string> tokens = split_board(text);
  validate_board_size(tokens.get_row_count(), tokens.get_column_count());
  Board board{tokens.get_row_count(), tokens.get_column_count()};
  for (const Cell cell : board.get_cells()) {
    try {
      board[cell] = parse_cell(tokens[cell]);
      if (board[cell].piece.is_animal() && board[cell].piece.animal == AnimalKind::any) {
        throw InputError("name the animal with a letter from a to g");
      }
    } catch (const InputError& error) {
      throw InputError(std::format("row {}, column {} of the board: {}", cell.row, cell.column, error.what()));
    }
  }
  for (const Cell cell : board.get_cells()) {
    validate_cell_stability(board, cell);
  }
  validate_routes(board);
  return board;
}

Board parse_board_unchecked(std::string_view text) {
  const Grid<std::string> tokens = split_board(text);
  Board board{tokens.get_row_count(), tokens.get_column_count()};
  std::ranges::transform(tokens, board.begin(), parse_cell);
  return board;
}

void validate_board_size(int row_count, int column_count) {
  if (std::min(row_count, column_count) < kMinBoardSize || std::max(row_count, column_count) > kMaxBoardSize) {
    throw InputError(std::format("the board must have {} to {} rows and columns, not {} by {}", kMinBoardSize,
                                 kMaxBoardSize, row_count, column_count));
  }
}

void validate_routes(const Board& board) {
  validate_burrows(board);
  validate_cubs(board);
}

void validate_cell_stability(const Board& board, Cell cell) {
  const Piece& piece = board[cell].piece;
  if (creates_match(board, cell, piece.animal)) {
    throw InputError(
        std::format("the board already holds a line of three, at row {}, column {}", cell.row, cell.column));
  }
  if (piece.kind == PieceKind::egg && is_lane_end(board, cell)) {
    throw InputError(std::format("the egg at row {}, column {} is already at the bottom", cell.row, cell.column));
  }
}

}  // namespace brolly::match3
