#include <gtest/gtest.h>

#include <optional>
#include <vector>

#include "games/runner/physics_fixture.hpp"

namespace brolly::runner {
namespace {

class MechanicsTest : public PhysicsTest {
 protected:
  /// Returns the height of the apex above the start.
  Length measure_full_jump() {
    const Length start_y = state.player.y;
    max_y = start_y;
    apply_action(PressButton{});
    advance_while(MovementState::airborne);
    apply_action(ReleaseButton{});
    return max_y - start_y;
  }
  void advance_until(EventKind kind) {
    for (int tick = 0; count_events(kind) == 0; ++tick) {
      ASSERT_LT(tick, 1000);
      advance_ticks(1);
    }
  }
  /// Drops the player on a platform 1 m above the roof, presses `press_delay` ticks after the bounce if that is set,
  /// and returns the height of the apex above the platform.
  Length measure_bounce(PlatformKind kind, std::optional<int> press_delay) {
    constexpr int kFallTicks = 28;
    set_flat_course();
    state.course.platforms = {{kind, 0, metres(3), metres(1)}};
    state.player = {.y = metres(2), .movement_state = MovementState::airborne};
    advance_ticks(kFallTicks + press_delay.value_or(0));
    if (press_delay) {
      hold_button(0);
    }
    max_y = 0;
    advance_while(MovementState::airborne);
    return max_y - metres(1);
  }
  void grab_hang_path(HangKind kind, Length right_y) {
    set_flat_course();
    state.course.hang_paths = {{kind, 0, metres(15), cm(150) + kHangHeight, right_y + kHangHeight}};
    hold_button(1);
    advance_while(MovementState::airborne);
    ASSERT_TRUE(state.player.is_hanging());
  }
  void set_vent_course(bool is_blowing) {
    set_flat_course({{ObstacleKind::vent, metres(6), metres(7), 0, cm(130), is_blowing ? 0 : -metres(20), metres(40)}});
  }
};

TEST_F(MechanicsTest, PlayerFollowsPitchedRoofAndJumpsHigherFromItsRisingSlope) {
  const Roof gable{.left = metres(2), .right = metres(12), .ridge_offset = metres(5), .ridge_rise = metres(2)};
  const std::vector<Roof> roofs{{-metres(5), gable.left, 0}, gable, {gable.right, metres(400), 0}};
  set_course(roofs);
  while (state.x < metres(14)) {
    advance_ticks(1);
    ASSERT_EQ(state.player.movement_state, MovementState::grounded);
    ASSERT_EQ(state.player.y, gable.get_top(state.x));
  }
  const Length level_height = measure_full_jump();
  EXPECT_EQ(state.stats[StatKind::ramp_jumps], 0);
  set_course(roofs);
  advance_ticks(ms_to_ticks(600));
  EXPECT_GT(measure_full_jump(), level_height + metres(1));
  EXPECT_EQ(state.stats[StatKind::ramp_jumps], 1);
}

TEST_F(MechanicsTest, PressJustBeforeOrAfterBounceRaisesIt) {
  for (const PlatformKind kind : {PlatformKind::awning, PlatformKind::balloon}) {
    const Length plain_height = measure_bounce(kind, std::nullopt);
    EXPECT_GT(plain_height, metres(2));
    EXPECT_EQ(count_events(kind == PlatformKind::awning ? EventKind::awning_bounced : EventKind::balloon_popped), 1);
    EXPECT_TRUE(state.course.platforms.front().is_used);
    for (const int press_delay : {-12, 0, 10}) {
      EXPECT_GT(measure_bounce(kind, press_delay), plain_height + metres(1)) << press_delay;
      EXPECT_EQ(count_events(EventKind::bounce_boosted), 1) << press_delay;
    }
  }
}

TEST_F(MechanicsTest, CableOrBalloonCarriesPlayerToItsEnd) {
  for (const HangKind kind : {HangKind::cable, HangKind::balloon}) {
    grab_hang_path(kind, metres(5));
    advance_while(MovementState::hanging);
    EXPECT_GT(state.x, metres(15));
    EXPECT_NEAR(state.player.y, metres(5), cm(10));
    EXPECT_EQ(count_events(kind == HangKind::cable ? EventKind::cable_released : EventKind::balloon_popped), 1);
  }
}

TEST_F(MechanicsTest, PressReleasesCableExceptJustAfterGrab) {
  grab_hang_path(HangKind::cable, cm(150));
  hold_button(kGrabLockTicks);
  EXPECT_TRUE(state.player.is_hanging());
  hold_button(1);
  advance_while(MovementState::airborne);
  EXPECT_EQ(state.player.movement_state, MovementState::grounded);
  EXPECT_LT(state.x, metres(15));
}

TEST_F(MechanicsTest, BalloonCanOnlyBeGrabbedWhereItWaits) {
  set_flat_course();
  state.course.hang_paths = {{HangKind::balloon, 0, metres(15), cm(150) + kHangHeight, cm(150) + kHangHeight}};
  advance_ticks(ms_to_ticks(600));
  measure_full_jump();
  EXPECT_EQ(count_events(EventKind::balloon_grabbed), 0);
}

TEST_F(MechanicsTest, VentScaldsOnlyWhileBlowingAndLaunchesOpenUmbrella) {
  set_vent_course(false);
  advance_ticks(ms_to_ticks(2000));
  EXPECT_FALSE(state.is_over());

  set_vent_course(true);
  advance_ticks(ms_to_ticks(2000));
  EXPECT_EQ(state.player.death_cause, DeathCause::steam);

  set_vent_course(true);
  state.player = {.y = metres(2), .movement_state = MovementState::gliding};
  advance_while(MovementState::gliding);
  EXPECT_EQ(state.stats[StatKind::steam_lifts], 1);
  EXPECT_GT(max_y, metres(4));
}

TEST_F(MechanicsTest, CarriageMovesForwardAndIsUnderPlayerWhileItSupportsPlayer) {
  const Roof carriage{.left = metres(10), .right = metres(20), .top = -metres(1), .speed_percent = 40};
  EXPECT_EQ(carriage.get_current_x(carriage.left, metres(5)) - carriage.get_current_x(carriage.left, 0), metres(2));
  EXPECT_EQ(carriage.get_current_x(carriage.left, carriage.left), carriage.left);
  EXPECT_EQ(carriage.get_current_x(carriage.right, carriage.right), carriage.right);
  set_course({{-metres(5), carriage.left, 0}, carriage, {carriage.right, metres(400), 0}});
  advance_until(EventKind::carriage_boarded);
  EXPECT_EQ(state.stats[StatKind::carriages], 1);
}

TEST_F(MechanicsTest, WalkwaySupportsOnlyFromAboveAndScoresOnce) {
  set_flat_course();
  state.course.platforms = {{PlatformKind::walkway, metres(1), metres(30), cm(220)}};
  advance_ticks(ms_to_ticks(500));
  EXPECT_EQ(state.player.y, 0);
  measure_full_jump();
  measure_full_jump();
  EXPECT_EQ(state.player.y, cm(220));
  EXPECT_EQ(state.stats[StatKind::high_routes], 1);
}

TEST_F(MechanicsTest, FallIsNamedAfterTheMechanicOfItsGap) {
  set_course({{-metres(5), metres(2), 0}, {.left = metres(30), .right = metres(400), .gap_cause = DeathCause::cable}});
  advance_until(EventKind::died);
  EXPECT_EQ(state.player.death_cause, DeathCause::cable);
}

}  // namespace

}  // namespace brolly::runner
