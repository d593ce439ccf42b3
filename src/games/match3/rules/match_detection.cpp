#include "games/match3/rules/match_detection.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace brolly::match3 {
namespace {

constexpr int kMinMatchLength = 3;
constexpr std::array kScanDirections{Direction::right, Direction::down};

/// Counts the consecutive cells with `animal` after `cell` in `direction`, stopping before `vacated`.
int count_run_length(const Board& board, Cell cell, Direction direction, AnimalKind animal, Cell vacated) {
  int length = 0;
  for (cell = get_neighbour(cell, direction);
       board.contains(cell) && board[cell].piece.animal == animal && cell != vacated;
       cell = get_neighbour(cell, direction)) {
    ++length;
  }
  return length;
}

/// Returns the number of animals in the matches through `swap.to`, after `animal` moves there from `swap.from`.
int count_matched_animals(const Board& board, Swap swap, AnimalKind animal) {
  if (animal == AnimalKind::any) {
    return 0;
  }
  const auto count_others = [&](Direction first, Direction second) {
    const int count = count_run_length(board, swap.to, first, animal, swap.from) +
                      count_run_length(board, swap.to, second, animal, swap.from);
    return count + 1 >= kMinMatchLength ? count : 0;
  };
  const int other_count =
      count_others(Direction::left, Direction::right) + count_others(Direction::up, Direction::down);
  return other_count > 0 ? other_count + 1 : 0;
}

/// Returns the greater count_matched_animals of the two pieces of `swap`.
int get_max_match_size(const Board& board, Swap swap) {
  return std::max(count_matched_animals(board, swap, board[swap.from].piece.animal),
                  count_matched_animals(board, {swap.to, swap.from}, board[swap.to].piece.animal));
}

MatchGroup make_match(Cell first, Direction direction, int length, AnimalKind animal) {
  MatchGroup match{.centre = get_neighbour(first, direction, length / 2)};
  for (int offset = 0; offset < length; ++offset) {
    match.cells.insert(get_neighbour(first, direction, offset));
  }
  if (length == kMinMatchLength + 1) {
    match.reward = make_animal(animal, is_horizontal(direction) ? SpecialKind::row : SpecialKind::column);
  } else if (length > kMinMatchLength) {
    match.reward = {PieceKind::rainbow};
  }
  return match;
}

/// Adds `match` to `groups`, merged with every group that it intersects.
void merge_match(std::vector<MatchGroup>& groups, MatchGroup match, AnimalKind animal) {
  const CellSet match_cells = match.cells;
  const auto intersects_match = [&](const MatchGroup& group) { return !(match_cells & group.cells).empty(); };
  for (const MatchGroup& group : groups) {
    if (intersects_match(group)) {
      const bool has_rainbow = match.reward.kind == PieceKind::rainbow || group.reward.kind == PieceKind::rainbow;
      match.reward = has_rainbow ? Piece{PieceKind::rainbow} : make_animal(animal, SpecialKind::bomb);
      match.centre = (match_cells & group.cells).to_vector().front();
      match.cells.insert(group.cells);
    }
  }
  std::erase_if(groups, intersects_match);
  groups.push_back(match);
}

/// Merges each match along `kDirection` into `groups`. This is the hottest loop of the rules and the bots.
template <Direction kDirection>
void add_matches(const Board& board, std::vector<MatchGroup>& groups) {
  const Cell end = get_neighbour({board.get_row_count(), board.get_column_count()}, kDirection, 1 - kMinMatchLength);
  for (int row = 0; row < end.row; ++row) {
    for (int column = 0; column < end.column; ++column) {
      const Cell cell{row, column};
      const auto get_animal = [&](int offset) { return board[get_neighbour(cell, kDirection, offset)].piece.animal; };
      const auto get_mask = [&](int offset) { return 1U << std::to_underlying(get_animal(offset)); };
      // One well-predicted branch, instead of one unpredictable branch for each comparison.
      constexpr unsigned kAnimalMask = (1U << kAnimalKinds.size()) - 1;
      if ((get_mask(0) & get_mask(1) & get_mask(2) & kAnimalMask) == 0) {
        continue;
      }
      const AnimalKind animal = get_animal(0);
      if (!board.contains(get_neighbour(cell, kDirection, -1)) || get_animal(-1) != animal) {
        const int length = 1 + count_run_length(board, cell, kDirection, animal, cell);
        merge_match(groups, make_match(cell, kDirection, length, animal), animal);
      }
    }
  }
}

}  // namespace

std::vector<MatchGroup> find_match_groups(const Board& board) {
  std::vector<MatchGroup> groups;
  add_matches<Direction::right>(board, groups);
  add_matches<Direction::down>(board, groups);
  return groups;
}

bool creates_match(const Board& board, Cell cell, AnimalKind animal) {
  return count_matched_animals(board, {cell, cell}, animal) > 0;
}

bool can_attempt_swap(const Board& board, Swap swap) {
  return board.contains(swap.from) && board.contains(swap.to) &&
         std::abs(swap.from.row - swap.to.row) + std::abs(swap.from.column - swap.to.column) == 1 &&
         board[swap.from].piece.is_movable() && board[swap.to].piece.is_movable();
}

bool is_special_pair(const Piece& first, const Piece& second) {
  return (first.is_special() && second.is_special()) || (first.kind == PieceKind::rainbow && second.is_animal()) ||
         (second.kind == PieceKind::rainbow && first.is_animal());
}

bool is_legal_swap(const Board& board, Swap swap) {
  return can_attempt_swap(board, swap) &&
         (is_special_pair(board[swap.from].piece, board[swap.to].piece) || get_max_match_size(board, swap) > 0);
}

bool creates_special(const Board& board, Swap swap) {
  return !is_special_pair(board[swap.from].piece, board[swap.to].piece) &&
         get_max_match_size(board, swap) > kMinMatchLength;
}

std::vector<Swap> list_legal_swaps(const Board& board) {
  std::vector<Swap> swaps;
  for (const Cell cell : board.get_cells()) {
    for (const Direction direction : kScanDirections) {
      if (const Swap swap{cell, get_neighbour(cell, direction)}; is_legal_swap(board, swap)) {
        swaps.push_back(swap);
      }
    }
  }
  return swaps;
}

bool has_legal_swap(const Board& board) {
  for (const Cell cell : board.get_cells()) {
    if (std::ranges::any_of(kScanDirections, [&](Direction direction) {
          return is_legal_swap(board, {cell, get_neighbour(cell, direction)});
        })) {
      return true;
    }
  }
  return false;
}

}  // namespace brolly::match3
