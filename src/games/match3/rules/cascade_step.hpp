#pragma once

#include <optional>
#include <vector>

#include "games/match3/rules/event.hpp"
#include "games/match3/rules/match_detection.hpp"

namespace brolly::match3 {

/// One clearing pass of a cascade, before gravity. Each cell is hit at most once, however many matches and blasts
/// include it.
class CascadeStep {
 public:
  /// Points are multiplied by `step_number`, up to 8, and by `bonus_multiplier`.
  CascadeStep(Board& board, Events& events, int step_number, int bonus_multiplier);

  /// The group's reward is created in a cell of `swap` if the group has one, or else at its centre.
  void clear_match(const MatchGroup& group, std::optional<Swap> swap);
  /// Detonates two pieces that have just been swapped and satisfy is_special_pair.
  void detonate_pair(Swap swap);
  /// Detonates the special in `cell`, unless it has already been hit.
  void trigger_special(Cell cell);
  /// Removes every layer of the piece in `cell`. It must be the step's only cause.
  void net_piece(Cell cell);
  void queue_detonation(const SpecialDetonated& detonation) { pending_detonations_.push_back(detonation); }
  /// Processes the queued detonations, damages adjacent obstacles, moves the cubs and creates the rewards.
  void finish();

 private:
  void detonate_rainbow_pair(Cell rainbow_cell, Cell partner_cell);
  void process_detonations();
  void apply_blast(const SpecialDetonated& detonation);
  void hit_cell(Cell cell);
  void remove_layer(Cell cell, bool is_direct);
  void damage_adjacent_obstacles(Cell cell);
  void award_points(Cell cell);

  Board& board_;
  Events& events_;
  int multiplier_;
  int pending_points_ = 0;
  CellSet hit_cells_;
  /// Specials that detonated as part of a pair, and so do not detonate individually.
  CellSet paired_specials_;
  std::vector<Cell> adjacent_obstacles_;
  std::vector<SpecialDetonated> pending_detonations_;
  std::vector<SpecialCreated> pending_rewards_;
};

}  // namespace brolly::match3
