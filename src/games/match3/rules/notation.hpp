#pragma once

#include <string>
#include <string_view>

#include "games/match3/rules/board.hpp"

// The cell notation of `--board`, level files and saves. Invalid input throws InputError.
namespace brolly::match3 {

/// `token` is in lower case. `.` gives an animal of AnimalKind::any.
[[nodiscard]] CellContent parse_cell(std::string_view token);
[[nodiscard]] std::string format_cell(const CellContent& content);

/// Returns a board without AnimalKind::any animals that passes the three validations below.
[[nodiscard]] Board parse_board(std::string_view text);
/// For illustrations, which may have any size and contain matches.
[[nodiscard]] Board parse_board_unchecked(std::string_view text);

void validate_board_size(int row_count, int column_count);
/// Throws unless `board` passes validate_burrows and validate_cubs.
void validate_routes(const Board& board);
/// Throws if `cell` is part of a match, or has an egg and is the end of its lane.
void validate_cell_stability(const Board& board, Cell cell);

}  // namespace brolly::match3
