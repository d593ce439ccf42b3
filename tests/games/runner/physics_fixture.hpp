#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "games/runner/rules/rules.hpp"

namespace brolly::runner {

/// Its courses are long enough that the generator never extends them.
class PhysicsTest : public testing::Test {
 protected:
  void set_course(std::vector<Roof> roofs, std::vector<Obstacle> obstacles = {}, Length start_x = 0) {
    state = make_initial_state(Mode::endless, Seed{1}, {.has_tutorial_opening = true});
    state.x = start_x;
    state.course = {.roofs = std::move(roofs), .obstacles = std::move(obstacles), .zones = {Zone{}}};
    events.clear();
  }
  void set_flat_course(std::vector<Obstacle> obstacles = {}, Length start_x = 0) {
    set_course({{start_x - metres(5), start_x + metres(400), 0}}, std::move(obstacles), start_x);
  }
  void set_step_course(Length drop) { set_course({{-metres(5), metres(3), 0}, {metres(3), metres(400), -drop}}); }

  bool apply_action(const Action& action) {
    const Events new_events = apply_rules(instance_state, action);
    events.append_range(new_events);
    return !new_events.empty();
  }
  void advance_ticks(int tick_count) {
    for (int tick = 0; tick < tick_count; ++tick) {
      apply_action(AdvanceTime{state.get_time_for_ticks(1)});
    }
  }
  /// Returns the number of ticks.
  int advance_while(MovementState movement_state) {
    int tick_count = 0;
    for (; state.player.movement_state == movement_state && tick_count < 2000; ++tick_count) {
      advance_ticks(1);
      max_y = std::max(max_y, state.player.y);
    }
    return tick_count;
  }
  void hold_button(int tick_count) {
    ASSERT_TRUE(apply_action(PressButton{}));
    advance_ticks(tick_count);
    apply_action(ReleaseButton{});
  }
  void fall_off_edge() {
    set_step_course(metres(30));
    advance_while(MovementState::grounded);
    advance_ticks(kCoyoteTimeTicks + 2);
  }
  [[nodiscard]] auto count_events(EventKind kind) const { return std::ranges::count(events, kind, &Event::kind); }

  InstanceState instance_state;
  GameState& state = instance_state.game;
  Events events;
  Length max_y = 0;
};

}  // namespace brolly::runner
