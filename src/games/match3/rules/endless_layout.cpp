#include "games/match3/rules/endless_layout.hpp"

#include <array>
#include <ranges>
#include <string_view>
#include <vector>

#include "games/match3/rules/level.hpp"
#include "games/match3/rules/notation.hpp"

namespace brolly::match3 {
namespace {

constexpr std::array<std::string_view, kWorldCount> kEndlessLayouts{
    ". . . . . . ./"
    ". . . . . . ./"
    ". . . . . . ./"
    ". . . . . . ./"
    ". . . . . . ./"
    ". . . . . . ./"
    ". . . . . . .",

    "_   .   .   .   .   .   _  /"
    ".   .   .   .   .   .   .  /"
    ".   .   .~  .~  .~  .   .  /"
    ".   .~  .~~ .~~ .~~ .~  .  /"
    ".   .~  .~~ .~~ .~~ .~  .  /"
    ".   .   .~  .~  .~  .   .  /"
    "_   .   .   .   .   .   _  ",

    ".  .  .  .  .  .  . /"
    ".  .  .  .  .  .  . /"
    ".  .  .  .  .  .  . /"
    ".  .  .  .  .  .  . /"
    ".  .  .  1  .  .  . /"
    ".  .  1  2  1  .  . /"
    ".  1  2  .* 2  1  . ",

    ". o . o . o ./"
    ". . . . . . ./"
    ". . . . . . ./"
    ". . . . . . ./"
    ". . . . . . ./"
    "_ . . . . . _/"
    "_ _ . . . _ _",

    ".   .   .   _   .   .   .  /"
    ".   .   .   .   .   .   .  /"
    ".   .#  .   .   .   .#  .  /"
    "_   .   .   .*# .   .   _  /"
    ".   .#  .   .   .   .#  .  /"
    ".   .   .   .   .   .   .  /"
    ".   .   .   _   .   .   .  ",

    "_ . . . . . _/"
    ". . . . . . ./"
    ". . . . . . ./"
    ". . . . . . ./"
    ". . . . . . ./"
    "v . . . . . v/"
    "v v . . . v v",

    ".  .  .  .  .  .  . /"
    ".  .  .  .  .  .  . /"
    ".> .> .> .> .> .> .>/"
    "_  .  .  .  .  .  _ /"
    ".< .< .< .< .< .< .</"
    ".  .  .  .  .  .  . /"
    ".  .  .  .  .  .  . ",

    ".   o   .   _   .n1 .n2 .n3/"
    ".   .   .   _   .   .   .  /"
    ".   .   .   .   .   .   .  /"
    ".   .   .   .   .   .   .  /"
    ".   .   .   .   .   .   .  /"
    ".   .   .   _   .   .   .  /"
    ".u1 .u2 .u3 _   .   .   .  ",

    "_ . . . . . _/"
    ". k . . . k ./"
    ". . . . . . ./"
    ". . . . . . ./"
    ". . . . . . ./"
    ". . . . . . ./"
    "_ . . m . . _",
};

}  // namespace

Board make_endless_layout(int world_index) { return parse_board_unchecked(kEndlessLayouts.at(world_index)); }

Board transfer_pieces(const Board& board, Board layout, PieceSpawner& spawner) {
  std::vector<Piece> displaced_specials;
  for (const Cell cell : board.get_cells()) {
    const Piece& piece = board[cell].piece;
    if (!piece.is_movable() || !piece.is_destructible()) {
      continue;
    }
    if (layout[cell].piece.is_plain_animal()) {
      layout[cell].piece = piece;
    } else if (piece.is_special()) {
      displaced_specials.push_back(piece);
    }
  }
  fill_board(layout, spawner);
  std::vector<Cell> free_cells = find_cells(layout, &Piece::is_plain_animal);
  spawner.random.shuffle(free_cells);
  for (const auto& [special, cell] : std::views::zip(displaced_specials, free_cells)) {
    // The cell keeps its animal's kind, so that no match appears.
    Piece& piece = layout[cell].piece;
    piece = special.is_animal() ? make_animal(piece.animal, special.special) : special;
  }
  return layout;
}

}  // namespace brolly::match3
