#include "games/match3/rules/daily_layout.hpp"

#include <array>

namespace brolly::match3 {
namespace {

constexpr int kBoardSize = 8;
constexpr int kAnimalKindCount = 6;
constexpr int kReserveEggCount = 8;

/// `count` random cells in the left half of the board, from `min_row` to `max_row`, receive `content`.
struct ObstaclePlacement {
  CellContent content;
  int count = 0;
  int min_row = 0;
  int max_row = 0;
};

constexpr std::array<ObstaclePlacement, kDailyWorldCount> kObstaclePlacements{{
    {{make_animal(AnimalKind::any, SpecialKind::bomb)}, 2, 3, 7},
    {{make_animal(AnimalKind::any), 2}, 12, 2, 7},
    {{make_crate(2)}, 6, 4, 7},
    {{{PieceKind::egg}}, 1, 0, 1},
    {{{PieceKind::animal, AnimalKind::any, SpecialKind::row, true}}, 3, 2, 7},
    {{{PieceKind::vine}}, 3, 6, 7},
}};

}  // namespace

Board generate_daily_layout(int world_index, PieceSpawner& spawner) {
  Random& random = spawner.random;
  spawner.animal_kinds = get_first_animal_kinds(kAnimalKinds.size());
  random.shuffle(spawner.animal_kinds);
  spawner.animal_kinds.resize(kAnimalKindCount);

  Board board{kBoardSize, kBoardSize, {make_animal(AnimalKind::any)}};
  const auto set_mirrored = [&](Cell cell, const CellContent& content) {
    board[cell] = board[{cell.row, kBoardSize - 1 - cell.column}] = content;
  };
  const auto pick_cell = [&](int min_row, int max_row) {
    return Cell{random.next_int_in_range(min_row, max_row), random.next_int_in_range(1, kBoardSize / 2 - 1)};
  };
  for (const Cell cell :
       {Cell{0, 0}, Cell{kBoardSize - 1, 0}, Cell{random.next_int_in_range(3, 4), 0}, pick_cell(3, 4)}) {
    if (random.next_bool(1, 2)) {
      set_mirrored(cell, {{PieceKind::hole}});
    }
  }
  // A separate statement, because the evaluation order of arguments depends on the compiler.
  const SpecialKind special = random.next_bool(1, 2) ? SpecialKind::row : SpecialKind::column;
  set_mirrored(pick_cell(2, 5), {make_animal(AnimalKind::any, special)});
  const ObstaclePlacement& placement = kObstaclePlacements.at(world_index);
  for (int index = 0; index < placement.count; ++index) {
    set_mirrored(pick_cell(placement.min_row, placement.max_row), placement.content);
  }
  spawner.reserve_egg_count = placement.content.piece.kind == PieceKind::egg ? kReserveEggCount : 0;
  return board;
}

}  // namespace brolly::match3
