#pragma once

#include <vector>

#include "games/match3/rules/action.hpp"
#include "games/match3/rules/board.hpp"

namespace brolly::match3 {

/// A match, which is a run of three or more animals of one kind, merged with every match that intersects it.
struct MatchGroup {
  CellSet cells;
  /// The intersection, or else the middle cell.
  Cell centre;
  /// The special that the group creates. Empty for a match of three.
  Piece reward;
};

[[nodiscard]] std::vector<MatchGroup> find_match_groups(const Board& board);

/// Whether `animal` in `cell` would be part of a match.
[[nodiscard]] bool creates_match(const Board& board, Cell cell, AnimalKind animal);

/// Whether both cells are on the board, adjacent and movable. The swap may still be illegal.
[[nodiscard]] bool can_attempt_swap(const Board& board, Swap swap);
/// Whether swapping these pieces detonates them without a match.
[[nodiscard]] bool is_special_pair(const Piece& first, const Piece& second);
[[nodiscard]] bool is_legal_swap(const Board& board, Swap swap);

/// Whether the matches of `swap` itself, which must be legal, create a special.
[[nodiscard]] bool creates_special(const Board& board, Swap swap);

/// Returns each pair of cells once, with `to` right of or below `from`.
[[nodiscard]] std::vector<Swap> list_legal_swaps(const Board& board);
[[nodiscard]] bool has_legal_swap(const Board& board);

}  // namespace brolly::match3
