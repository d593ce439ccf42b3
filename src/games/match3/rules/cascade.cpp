#include "games/match3/rules/cascade.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "games/match3/rules/cascade_step.hpp"
#include "games/match3/rules/scoring.hpp"

namespace brolly::match3 {
namespace {

/// From this step on, spawned animals create no matches, so that four kinds on a large board still terminate.
constexpr int kFirstNonMatchingStep = 16;

}  // namespace

void Cascade::resolve_move(Swap swap) {
  resolve_swap({swap});
  if (flow_streams()) {
    resolve_until_stable();
  }
}

void Cascade::resolve_free_swap(Swap swap) { resolve_swap({.swap = swap, .is_free = true}); }

void Cascade::resolve_net(Cell cell) {
  CascadeStep step{board_, events_, step_number_, get_bonus_multiplier()};
  step.net_piece(cell);
  step.finish();
  resolve_until_stable();
}

void Cascade::resolve_swap(const PiecesSwapped& swapped) {
  emit_event(board_, events_, swapped);
  const Swap swap = swapped.swap;
  const Piece moved = board_[swap.to].piece;
  const bool is_pair = is_special_pair(moved, board_[swap.from].piece);
  std::vector<MatchGroup> groups = find_match_groups(board_);
  CascadeStep step{board_, events_, step_number_, get_bonus_multiplier()};
  if (is_pair) {
    step.detonate_pair(swap);
  }
  for (MatchGroup& group : groups) {
    // A match that includes one of the pair still clears, but creates no special.
    if (is_pair) {
      group.reward = {};
    }
    step.clear_match(group, swap);
    if (is_fever_) {
      step.queue_detonation({group.centre, BlastPattern::bomb, moved.animal});
    }
  }
  step.finish();
  resolve_until_stable();
}

void Cascade::detonate_all_specials() {
  CascadeStep step{board_, events_, step_number_, get_bonus_multiplier()};
  for (const Cell cell : find_cells(board_, &Piece::is_movable)) {
    step.trigger_special(cell);
  }
  step.finish();
  resolve_until_stable();
}

bool Cascade::flow_streams() {
  if (std::ranges::none_of(board_, &CellContent::is_stream)) {
    return false;
  }
  bool has_flowed = false;
  for (int row = 0; row < board_.get_row_count(); ++row) {
    for (const auto& [terrain, direction] :
         {std::pair{Terrain::stream_left, Direction::left}, {Terrain::stream_right, Direction::right}}) {
      StreamFlowed flowed{.direction = direction};
      for (Cell cell{row, 0}; cell.column < board_.get_column_count(); ++cell.column) {
        if (board_[cell].terrain == terrain && !board_[cell].piece.is_fixed()) {
          flowed.cells.insert(cell);
        }
      }
      if (flowed.cells.size() > 1) {
        emit_event(board_, events_, flowed);
        has_flowed = true;
      }
    }
  }
  return has_flowed;
}

void Cascade::resolve_until_stable() {
  apply_gravity();
  for (auto groups = find_match_groups(board_); !groups.empty(); groups = find_match_groups(board_)) {
    CascadeStep step{board_, events_, ++step_number_, get_bonus_multiplier()};
    for (const MatchGroup& group : groups) {
      step.clear_match(group, std::nullopt);
    }
    step.finish();
    apply_gravity();
  }
}

void Cascade::apply_gravity() {
  do {
    for (const Lane lane : lanes_) {
      collapse_lane(lane);
    }
  } while (collect_eggs());
}

/// Pieces stop on fixed pieces. The gaps below a fixed piece refill from the cell after it.
void Cascade::collapse_lane(Lane lane) {
  const auto is_gap = [&](Cell cell) { return board_[cell].piece.kind == PieceKind::empty; };
  auto gap_index = static_cast<std::size_t>(std::ranges::find_if(lane, is_gap) - lane.begin());
  for (std::size_t index = gap_index; index < lane.size(); ++index) {
    const Piece piece = board_[lane[index]].piece;
    if (piece.is_fixed()) {
      refill_lane(lane, gap_index, index);
      gap_index = index + 1;
    } else if (piece.kind != PieceKind::empty) {
      if (index != gap_index) {
        drop_piece(lane.subspan(gap_index, index - gap_index + 1));
      }
      ++gap_index;
    }
  }
  refill_lane(lane, gap_index, lane.size());
}

/// Fills `lane` from `first_index` up to but excluding `end_index`, which is its size or the index of a fixed piece.
void Cascade::refill_lane(Lane lane, std::size_t first_index, std::size_t end_index) {
  if (spawner_ == nullptr || first_index == end_index) {
    return;
  }
  const bool spawns_at_top = end_index == lane.size();
  const int spawn_row = spawns_at_top || board_[lane[end_index]].terrain == Terrain::burrow_entrance
                            ? lane[end_index - 1].row
                            : lane[end_index].row + 1;
  for (std::size_t index = first_index; index < end_index; ++index) {
    // The piece spawns above the first burrow entrance on its path, if there is one.
    std::size_t landing_index = end_index - 1;
    while (landing_index > index && board_[lane[landing_index]].terrain != Terrain::burrow_entrance) {
      --landing_index;
    }
    emit_event(board_, events_,
               PieceSpawned{lane[landing_index], spawn_piece(lane[index], spawns_at_top), spawn_row,
                            static_cast<int>(index - first_index)});
    drop_piece(lane.subspan(index, landing_index - index + 1));
  }
}

/// Moves the piece in the last cell of `path` to the first, with separate events before, in and after each burrow.
void Cascade::drop_piece(Lane path) {
  Cell position = path.back();
  const auto fall_to = [&](Cell cell) {
    if (cell != position) {
      emit_event(board_, events_, PieceFell{position, cell});
    }
  };
  for (std::size_t index = path.size() - 1; index > 0; --index) {
    if (board_[path[index]].terrain == Terrain::burrow_entrance) {
      fall_to(path[index]);
      position = path[index - 1];
      emit_event(board_, events_, PieceTunnelled{path[index], position});
    }
  }
  fall_to(path.front());
}

Piece Cascade::spawn_piece(Cell cell, bool spawns_at_top) {
  if (spawns_at_top && spawner_->queued_egg_count > 0) {
    --spawner_->queued_egg_count;
    return {PieceKind::egg};
  }
  return make_animal(step_number_ < kFirstNonMatchingStep ? spawner_->random.pick_element(spawner_->animal_kinds)
                                                          : pick_non_matching_kind(board_, cell, *spawner_));
}

bool Cascade::collect_eggs() {
  bool has_collected = false;
  for (const Lane lane : lanes_) {
    const Cell bottom = lane.front();
    if (board_[bottom].piece.kind != PieceKind::egg) {
      continue;
    }
    emit_event(board_, events_, EggCollected{bottom});
    events_.emplace_back(PointsScored{bottom, kEggPoints});
    has_collected = true;
    if (spawner_ != nullptr && spawner_->reserve_egg_count > 0) {
      --spawner_->reserve_egg_count;
      ++spawner_->queued_egg_count;
    }
  }
  return has_collected;
}

}  // namespace brolly::match3
