#include "games/match3/rules/rules.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>

#include "core/overloaded.hpp"
#include "games/match3/rules/action_resolver.hpp"
#include "games/match3/rules/boosters.hpp"
#include "games/match3/rules/match_detection.hpp"

namespace brolly::match3 {
namespace {

/// Calls `resolve` with an ActionResolver, and completes the action.
Events resolve_action(GameState& state, const auto& resolve) {
  Events events;
  events.reserve(kTypicalEventCount);
  ActionResolver resolver{state, events};
  resolve(resolver);
  resolver.finish();
  state.cleared_cells = list_cleared_cells(events);
  return events;
}

Events apply_move(GameState& state, Swap swap, bool is_provisional) {
  if (state.is_over || is_awaiting_extra_moves(state) || !is_legal_swap(state.board, swap)) {
    return {};
  }
  return resolve_action(state, [&](ActionResolver& resolver) { resolver.resolve_swap(swap, is_provisional); });
}

bool has_valid_target(const Board& board, const Action& action) {
  return std::visit(Overloaded{
                        [&](UseNet net) { return board.contains(net.cell) && can_net(board[net.cell].piece); },
                        [&](UseFreeSwap free_swap) { return can_swap_freely(board, free_swap.swap); },
                        [](const auto&) { return true; },
                    },
                    action);
}

Events apply_booster(GameState& state, const Action& action) {
  const std::optional<Booster> booster = find_booster(action);
  if (!booster || !can_use_booster(state, *booster) || !has_valid_target(state.board, action)) {
    return {};
  }
  return resolve_action(state, [&](ActionResolver& resolver) { resolver.resolve_booster(*booster, action); });
}

Events apply_resignation(GameState& state) {
  if (!is_awaiting_extra_moves(state)) {
    return {};
  }
  state.is_over = true;
  state.cleared_cells.clear();
  return {Notification{NotificationKind::resigned}};
}

}  // namespace

Events apply_rules(GameState& state, const Action& action) {
  return std::visit(Overloaded{
                        [&](Swap swap) { return apply_swap(state, swap); },
                        [&](ProvisionalSwap provisional) { return apply_move(state, provisional.swap, true); },
                        [&](AdvanceTime advance_time) { return advance_timers(state, advance_time); },
                        [&](Resign) { return apply_resignation(state); },
                        [&](const auto&) { return apply_booster(state, action); },
                    },
                    action);
}

Events apply_swap(GameState& state, Swap swap) { return apply_move(state, swap, false); }

Events advance_timers(GameState& state, AdvanceTime action) {
  if (state.is_over) {
    return {};
  }
  BlitzTimers& timers = state.timers;
  const std::int64_t previous_seconds = timers.get_seconds_remaining();
  for (Duration* timer : {&timers.time_remaining, &timers.combo_time_remaining, &timers.fever_time_remaining}) {
    *timer -= std::min(*timer, action.elapsed);
  }
  if (timers.combo_time_remaining == 0s) {
    timers.combo_count = 0;
  }
  Events events{TimeAdvanced{.has_second_changed = timers.get_seconds_remaining() != previous_seconds}};
  if (state.mode == Mode::blitz && timers.time_remaining == 0s) {
    timers = {};
    ActionResolver resolver{state, events};
    resolver.resolve_finale();
    resolver.finish();
  }
  if (!action.extends_previous_action) {
    state.cleared_cells.clear();
  }
  std::ranges::copy(list_cleared_cells(events), std::back_inserter(state.cleared_cells));
  return events;
}

}  // namespace brolly::match3
