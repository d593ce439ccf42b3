#include "games/match3/rules/piece_spawner.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "games/match3/rules/match_detection.hpp"

namespace brolly::match3 {
namespace {

/// For each of the two shuffle strategies.
constexpr int kMaxShuffleAttempts = 40;

Board clear_animal_kinds(Board board, const std::vector<Cell>& cells) {
  for (const Cell cell : cells) {
    board[cell].piece.animal = AnimalKind::any;
  }
  return board;
}

/// Returns std::nullopt if, for some cell, every remaining piece would create a match.
std::optional<Board> permute_pieces(const Board& board, const std::vector<Cell>& cells, Random& random) {
  std::vector<Piece> pool(cells.size());
  std::ranges::transform(cells, pool.begin(), [&](Cell cell) { return board[cell].piece; });
  random.shuffle(pool);
  Board result = clear_animal_kinds(board, cells);
  for (const Cell cell : cells) {
    const auto found =
        std::ranges::find_if(pool, [&](const Piece& piece) { return !creates_match(result, cell, piece.animal); });
    if (found == pool.end()) {
      return std::nullopt;
    }
    result[cell].piece = *found;
    pool.erase(found);
  }
  return result;
}

Board randomise_animal_kinds(const Board& board, const std::vector<Cell>& cells, PieceSpawner& spawner) {
  Board result = clear_animal_kinds(board, cells);
  fill_board(result, spawner);
  return result;
}

}  // namespace

AnimalKind pick_non_matching_kind(const Board& board, Cell cell, PieceSpawner& spawner) {
  const auto is_non_matching = [&](AnimalKind animal) { return !creates_match(board, cell, animal); };
  if (std::ranges::none_of(spawner.animal_kinds, is_non_matching)) {
    // Four neighbours exclude at most four of the seven kinds.
    return *std::ranges::find_if(kAnimalKinds, is_non_matching);
  }
  AnimalKind animal = spawner.random.pick_element(spawner.animal_kinds);
  while (!is_non_matching(animal)) {
    animal = spawner.random.pick_element(spawner.animal_kinds);
  }
  return animal;
}

void fill_board(Board& board, PieceSpawner& spawner) {
  for (const Cell cell : board.get_cells()) {
    if (Piece& piece = board[cell].piece; piece.is_animal() && piece.animal == AnimalKind::any) {
      piece.animal = pick_non_matching_kind(board, cell, spawner);
    }
  }
}

bool shuffle_board(Board& board, PieceSpawner& spawner) {
  const auto cells = find_cells(board, [](const Piece& piece) { return piece.is_animal() && piece.is_movable(); });
  const auto accept_if_playable = [&](const std::optional<Board>& candidate) {
    const bool is_playable = candidate && has_legal_swap(*candidate);
    if (is_playable) {
      board = *candidate;
    }
    return is_playable;
  };
  for (int attempt = 0; attempt < 2 * kMaxShuffleAttempts; ++attempt) {
    if (accept_if_playable(attempt < kMaxShuffleAttempts ? permute_pieces(board, cells, spawner.random)
                                                         : randomise_animal_kinds(board, cells, spawner))) {
      return true;
    }
  }
  return std::ranges::any_of(cells, [&](Cell cell) {
    Board candidate = board;
    candidate[cell].piece = {PieceKind::rainbow};
    return accept_if_playable(candidate);
  });
}

}  // namespace brolly::match3
