#include "games/match3/rules/event.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/overloaded.hpp"

namespace brolly::match3 {

std::vector<Cell> StreamFlowed::list_cells_in_order() const {
  std::vector<Cell> ordered_cells = cells.to_vector();
  if (direction == Direction::left) {
    std::ranges::reverse(ordered_cells);
  }
  return ordered_cells;
}

bool has_notification(const Events& events, NotificationKind kind) {
  return std::ranges::any_of(events, [&](const Event& event) { return is_notification(event, kind); });
}

void apply_event(Board& board, const Event& event) {
  const auto move_piece = [&](Cell from, Cell to) { board[to].piece = std::exchange(board[from].piece, {}); };
  std::visit(Overloaded{
                 [&](const PiecesSwapped& swapped) {
                   std::swap(board[swapped.swap.from].piece, board[swapped.swap.to].piece);
                 },
                 [&](const PieceUpgraded& upgraded) { board[upgraded.cell].piece = upgraded.piece; },
                 [&](const CellHit& hit) { board[hit.cell] = hit.after; },
                 [&](const SpecialCreated& created) { board[created.cell].piece = created.piece; },
                 [&](const PieceFell& fell) { move_piece(fell.from, fell.to); },
                 [&](const PieceTunnelled& tunnelled) { move_piece(tunnelled.from, tunnelled.to); },
                 [&](const CubMoved& moved) { move_piece(moved.from, moved.to); },
                 [&](const CubReunited& reunited) { board[reunited.cell].piece = {}; },
                 [&](const StreamFlowed& flowed) {
                   const std::vector<Cell> cells = flowed.list_cells_in_order();
                   Piece carried_piece = board[cells.back()].piece;
                   for (const Cell cell : cells) {
                     std::swap(board[cell].piece, carried_piece);
                   }
                 },
                 [&](const BoardReplaced& replaced) { board = replaced.board; },
                 [&](const PieceSpawned& spawned) { board[spawned.cell].piece = spawned.piece; },
                 [&](const EggCollected& collected) { board[collected.cell].piece = {}; },
                 [&](const VineSpread& spread) { board[spread.to].piece = {PieceKind::vine}; },
                 [&](const BoardShuffled& shuffled) { board = shuffled.board; },
                 [](const auto&) {},
             },
             event);
}

void emit_event(Board& board, Events& events, const Event& event) {
  apply_event(board, event);
  events.push_back(event);
}

std::vector<CellSet> list_cleared_cells(const Events& events) {
  std::vector<CellSet> steps;
  for (const Event& event : events) {
    if (std::holds_alternative<CascadeStepStarted>(event)) {
      steps.emplace_back();
    } else if (const auto* hit = std::get_if<CellHit>(&event); hit != nullptr && hit->is_direct) {
      steps.back().insert(hit->cell);
    }
  }
  return steps;
}

}  // namespace brolly::match3
