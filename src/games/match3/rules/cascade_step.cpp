#include "games/match3/rules/cascade_step.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "games/match3/rules/cubs.hpp"
#include "games/match3/rules/scoring.hpp"

namespace brolly::match3 {
namespace {

BlastPattern get_blast_pattern(const Piece& special) {
  switch (special.special) {
    case SpecialKind::row: return BlastPattern::row;
    case SpecialKind::column: return BlastPattern::column;
    case SpecialKind::bomb: return BlastPattern::bomb;
    case SpecialKind::none: break;
  }
  return BlastPattern::rainbow;
}

bool is_in_blast(const SpecialDetonated& detonation, Cell cell, const Piece& piece) {
  const int row_distance = std::abs(cell.row - detonation.cell.row);
  const int column_distance = std::abs(cell.column - detonation.cell.column);
  switch (detonation.pattern) {
    case BlastPattern::row: return row_distance == 0;
    case BlastPattern::column: return column_distance == 0;
    case BlastPattern::bomb: return std::max(row_distance, column_distance) <= 1;
    case BlastPattern::rainbow: return piece.is_animal() && piece.animal == detonation.animal;
    case BlastPattern::cross: return std::min(row_distance, column_distance) == 0;
    case BlastPattern::wide_cross: return std::min(row_distance, column_distance) <= 1;
    case BlastPattern::big_bomb: return std::max(row_distance, column_distance) <= 2;
    case BlastPattern::whole_board: break;
  }
  return true;
}

AnimalKind find_most_common_animal(const Board& board) {
  return std::ranges::max(kAnimalKinds, {}, [&](AnimalKind animal) {
    return std::ranges::count(board, animal, [](const CellContent& content) { return content.piece.animal; });
  });
}

/// Skips caged animals, which a match frees but does not remove.
std::optional<Cell> find_reward_cell(const Board& board, const MatchGroup& group, std::optional<Swap> swap) {
  std::vector<Cell> candidates = group.cells.to_vector();
  candidates.insert(candidates.begin(), group.centre);
  if (swap) {
    candidates.insert(candidates.begin(), {swap->to, swap->from});
  }
  const auto found = std::ranges::find_if(
      candidates, [&](Cell cell) { return group.cells.contains(cell) && !board[cell].piece.is_caged; });
  return found == candidates.end() ? std::nullopt : std::optional{*found};
}

}  // namespace

CascadeStep::CascadeStep(Board& board, Events& events, int step_number, int bonus_multiplier)
    : board_(board), events_(events), multiplier_(std::min(step_number, kMaxStepMultiplier) * bonus_multiplier) {
  events_.emplace_back(CascadeStepStarted{step_number});
}

void CascadeStep::clear_match(const MatchGroup& group, std::optional<Swap> swap) {
  Cell centre = group.centre;
  if (group.reward.is_special()) {
    if (const auto reward_cell = find_reward_cell(board_, group, swap)) {
      centre = *reward_cell;
      pending_rewards_.push_back({centre, group.reward});
      pending_points_ += get_creation_points(group.reward);
    }
  }
  events_.emplace_back(MatchFound{group.cells, centre});
  for (const Cell cell : group.cells.to_vector()) {
    hit_cell(cell);
    damage_adjacent_obstacles(cell);
  }
  award_points(centre);
}

void CascadeStep::detonate_pair(Swap swap) {
  const Piece moved = board_[swap.to].piece;
  const Piece displaced = board_[swap.from].piece;
  pending_points_ += get_pair_points(moved, displaced);
  if (moved.kind != displaced.kind) {
    const bool has_rainbow_moved = moved.kind == PieceKind::rainbow;
    detonate_rainbow_pair(has_rainbow_moved ? swap.to : swap.from, has_rainbow_moved ? swap.from : swap.to);
    return;
  }
  constexpr std::array kPatternByBombCount{BlastPattern::cross, BlastPattern::wide_cross, BlastPattern::big_bomb};
  const auto bomb_count = std::ranges::count(std::array{moved.special, displaced.special}, SpecialKind::bomb);
  paired_specials_.insert(swap.from);
  paired_specials_.insert(swap.to);
  apply_blast({swap.to, moved.is_animal() ? kPatternByBombCount[bomb_count] : BlastPattern::whole_board, moved.animal});
}

void CascadeStep::detonate_rainbow_pair(Cell rainbow_cell, Cell partner_cell) {
  const Piece partner = board_[partner_cell].piece;
  const SpecialDetonated detonation{rainbow_cell, BlastPattern::rainbow, partner.animal};
  paired_specials_.insert(rainbow_cell);
  if (!partner.is_special()) {
    apply_blast(detonation);
    return;
  }
  events_.emplace_back(detonation);
  hit_cell(rainbow_cell);
  const auto target_cells = find_cells(board_, [&](const Piece& piece) { return piece.animal == partner.animal; });
  for (const Cell cell : target_cells) {
    if (board_[cell].piece.is_caged) {
      hit_cell(cell);
    } else if (board_[cell].piece.is_plain_animal()) {
      emit_event(board_, events_, PieceUpgraded{cell, partner});
    }
  }
  award_points(rainbow_cell);
  for (const Cell cell : target_cells) {
    trigger_special(cell);
  }
}

void CascadeStep::trigger_special(Cell cell) {
  if (board_[cell].piece.is_special() && !hit_cells_.contains(cell)) {
    events_.emplace_back(SpecialTriggered{cell});
    hit_cell(cell);
    process_detonations();
  }
}

void CascadeStep::net_piece(Cell cell) {
  events_.emplace_back(PieceNetted{cell});
  while (board_[cell].piece.is_destructible()) {
    hit_cells_ = {};
    hit_cell(cell);
  }
  award_points(cell);
}

void CascadeStep::finish() {
  process_detonations();
  for (const Cell cell : adjacent_obstacles_) {
    if (!hit_cells_.contains(cell)) {
      remove_layer(cell, false);
      award_points(cell);
    }
  }
  CellSet reward_cells;
  for (const SpecialCreated& reward : pending_rewards_) {
    reward_cells.insert(reward.cell);
  }
  move_cubs(board_, events_, hit_cells_, reward_cells);
  for (const SpecialCreated& reward : pending_rewards_) {
    emit_event(board_, events_, reward);
  }
}

void CascadeStep::process_detonations() {
  while (!pending_detonations_.empty()) {
    for (SpecialDetonated detonation : std::exchange(pending_detonations_, {})) {
      if (detonation.pattern == BlastPattern::rainbow) {
        detonation.animal = find_most_common_animal(board_);
      }
      apply_blast(detonation);
    }
  }
}

void CascadeStep::apply_blast(const SpecialDetonated& detonation) {
  events_.emplace_back(detonation);
  hit_cell(detonation.cell);
  for (const Cell cell : board_.get_cells()) {
    if (is_in_blast(detonation, cell, board_[cell].piece)) {
      hit_cell(cell);
      if (detonation.pattern == BlastPattern::rainbow) {
        damage_adjacent_obstacles(cell);
      }
    }
  }
  award_points(detonation.cell);
}

void CascadeStep::hit_cell(Cell cell) {
  const Piece piece = board_[cell].piece;
  if (hit_cells_.contains(cell) || !piece.is_destructible()) {
    return;
  }
  if (piece.is_special() && !piece.is_caged && !paired_specials_.contains(cell)) {
    queue_detonation({cell, get_blast_pattern(piece), piece.animal});
  }
  remove_layer(cell, true);
}

/// Removes a cage, one crate layer, a vine, or a movable piece and one layer of the mud under it.
void CascadeStep::remove_layer(Cell cell, bool is_direct) {
  CellContent& content = board_[cell];
  const CellContent before = content;
  pending_points_ += before.piece.is_fixed() ? kObstaclePoints : kAnimalPoints;
  if (before.piece.is_caged) {
    content.piece.is_caged = false;
  } else if (before.piece.layer_count > 1) {
    --content.piece.layer_count;
  } else {
    content.piece = {};
  }
  if (before.piece.is_movable() && content.mud_depth > 0) {
    --content.mud_depth;
    pending_points_ += kObstaclePoints;
  }
  hit_cells_.insert(cell);
  events_.emplace_back(CellHit{cell, before, content, is_direct});
}

/// Marks the crates and vines next to `cell`. They lose a layer in finish, unless they were hit directly.
void CascadeStep::damage_adjacent_obstacles(Cell cell) {
  for (const Direction direction : kDirections) {
    const Cell neighbour = get_neighbour(cell, direction);
    if (board_.contains(neighbour) && board_[neighbour].piece.is_breakable()) {
      adjacent_obstacles_.push_back(neighbour);
    }
  }
}

void CascadeStep::award_points(Cell cell) {
  if (pending_points_ > 0) {
    events_.emplace_back(PointsScored{cell, std::exchange(pending_points_, 0) * multiplier_, multiplier_});
  }
}

}  // namespace brolly::match3
