#include <gtest/gtest.h>

#include "games/runner/physics_fixture.hpp"
#include "games/runner/rules/tricks.hpp"

namespace brolly::runner {
namespace {

using StyleTest = PhysicsTest;

TEST_F(StyleTest, OnlyNarrowClearanceIsCloseShave) {
  for (const Length top : {cm(150), cm(225)}) {
    set_flat_course({{ObstacleKind::vane, cm(260), cm(276), 0, top}});
    hold_button(kFullJumpTicks);
    advance_while(MovementState::airborne);
    ASSERT_FALSE(state.is_over());
    EXPECT_EQ(state.stats[StatKind::close_shaves], top == cm(225) ? 1 : 0);
    EXPECT_EQ(state.stats[StatKind::style], top == cm(225) ? 25 : 0);
  }
}

TEST_F(StyleTest, OnlyJumpAtEdgeScores) {
  for (const int delay_ms : {100, 480}) {
    set_step_course(metres(2));
    advance_ticks(ms_to_ticks(delay_ms));
    hold_button(1);
    EXPECT_EQ(state.stats[StatKind::style], delay_ms == 480 ? 10 : 0);
  }
}

TEST_F(StyleTest, GlideScoresForEachFullSecond) {
  fall_off_edge();
  hold_button(0);
  advance_ticks(kLongGlideTicks - 1);
  EXPECT_EQ(count_events(EventKind::trick_scored), 0);
  advance_ticks(1);
  EXPECT_EQ(count_events(EventKind::trick_scored), 1);
}

TEST_F(StyleTest, ChainOfBouncesRaisesValueAndMultiplier) {
  StyleState style;
  for (const int expected_points : {5, 10, 2 * 15, 2 * 20, 3 * 25, 3 * 25}) {
    EXPECT_EQ(style.add_trick(Trick::bounce), expected_points);
  }
}

TEST_F(StyleTest, MultiplierIsCappedAndEndsAfterTimeout) {
  set_flat_course();
  for (int count = 0; count < 30; ++count) {
    score_trick(state, Trick::edge_jump, events);
  }
  advance_ticks(kComboTimeoutTicks - 1);
  EXPECT_EQ(state.style.get_multiplier(), kMaxStyleMultiplier);
  advance_ticks(1);
  EXPECT_EQ(state.style.get_multiplier(), 1);
  EXPECT_EQ(count_events(EventKind::combo_ended), 1);
}

}  // namespace

}  // namespace brolly::runner
