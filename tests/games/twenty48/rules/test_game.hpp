#pragma once

#include "games/twenty48/fixtures.hpp"
#include "games/twenty48/rules/rules.hpp"

namespace brolly::twenty48 {

/// The arguments of apply_rules, without a GameInstance.
struct TestGame {
  explicit TestGame(const GameState& initial_state) : state{initial_state} {}

  /// Returns whether the rules accept `action`.
  bool apply_action(const Action& action) { return !apply_rules(state, undo_stack, action).empty(); }

  InstanceState state;
  FakeStepLog step_log;
  UndoStack undo_stack{step_log};
};

}  // namespace brolly::twenty48
