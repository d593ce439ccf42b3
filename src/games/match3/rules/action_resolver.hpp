#pragma once

#include <cstddef>

#include "games/match3/rules/cascade.hpp"
#include "games/match3/rules/state.hpp"

namespace brolly::match3 {

/// Applies the consequences of one action that depend on the mode: score, goals, combo, stages, turns, vines and the
/// finale.
class ActionResolver {
 public:
  /// Appends to `events`.
  ActionResolver(GameState& state, Events& events) : state_(state), events_(events), lanes_(state.board) {}

  /// `swap` must be legal. If `is_provisional`, a level that runs out of moves does not end.
  void resolve_swap(Swap swap, bool is_provisional);
  /// `action` must be a valid use of `booster`.
  void resolve_booster(Booster booster, const Action& action);
  /// Ends the game: each spare move becomes a striped animal, then all specials detonate.
  void resolve_finale();
  /// Call this last. It updates the score and goals, and shuffles a board that has no legal swap.
  void finish();

 private:
  [[nodiscard]] Cascade make_cascade();
  /// Returns false if no animal can be swapped.
  bool shuffle();
  void update_score_and_goals();
  void update_combo(Cell cell);
  void advance_stages();
  void replace_board(Board layout);
  void end_turn();
  void spread_vine();
  void convert_spare_move();
  [[nodiscard]] bool has_uncaged_special() const;

  GameState& state_;
  Events& events_;
  /// No cascade may follow replace_board, which invalidates these.
  Lanes lanes_;
  /// The number of events that update_score_and_goals has processed.
  std::size_t processed_event_count_ = 0;
};

}  // namespace brolly::match3
