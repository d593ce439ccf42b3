#include <gtest/gtest.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "games/runner/physics_fixture.hpp"

namespace brolly::runner {
namespace {

TEST_F(PhysicsTest, FullJumpLasts700To900Ms) {
  set_flat_course();
  apply_action(PressButton{});
  const int tick_count = advance_while(MovementState::airborne);
  EXPECT_GE(tick_count, ms_to_ticks(700));
  EXPECT_LE(tick_count, ms_to_ticks(900));
  advance_ticks(60);
  EXPECT_EQ(count_events(EventKind::jumped), 1) << "a held button must not jump again or open the umbrella";
  EXPECT_EQ(count_events(EventKind::umbrella_opened), 0);
}

TEST_F(PhysicsTest, JumpHeightGrowsWithHoldTimeAboveTheMinimum) {
  std::vector<Length> heights;
  for (const int hold_ticks : {0, kMinJumpTicks, 24, kFullJumpTicks}) {
    set_flat_course();
    hold_button(hold_ticks);
    max_y = 0;
    advance_while(MovementState::airborne);
    heights.push_back(max_y);
  }
  EXPECT_EQ(heights[0], heights[1]);
  EXPECT_GT(heights[2], heights[1] + cm(30));
  EXPECT_GT(heights[3], heights[2] + cm(30));
}

TEST_F(PhysicsTest, RejectsRepeatedPressAndRelease) {
  set_flat_course();
  EXPECT_FALSE(apply_action(ReleaseButton{}));
  EXPECT_TRUE(apply_action(PressButton{}));
  const GameState expected = state;
  EXPECT_FALSE(apply_action(PressButton{}));
  EXPECT_EQ(state, expected);
}

TEST_F(PhysicsTest, CoyoteTimeLasts100Ms) {
  for (int delay_ticks = 0; delay_ticks <= kCoyoteTimeTicks + 3; ++delay_ticks) {
    set_step_course(metres(30));
    advance_while(MovementState::grounded);
    advance_ticks(delay_ticks);
    apply_action(PressButton{});
    EXPECT_EQ(state.player.is_taking_off(), delay_ticks <= ms_to_ticks(100)) << delay_ticks;
    EXPECT_EQ(state.player.movement_state == MovementState::gliding, delay_ticks > ms_to_ticks(100)) << delay_ticks;
  }
}

TEST_F(PhysicsTest, JumpBufferLasts120Ms) {
  set_flat_course();
  hold_button(0);
  const int flight_ticks = advance_while(MovementState::airborne);
  for (int lead_ticks = 1; lead_ticks <= kJumpBufferTicks + 3; ++lead_ticks) {
    set_flat_course();
    hold_button(0);
    advance_ticks(flight_ticks - lead_ticks);
    hold_button(lead_ticks);
    EXPECT_EQ(count_events(EventKind::jumped), lead_ticks <= ms_to_ticks(120) ? 2 : 1) << lead_ticks;
    EXPECT_EQ(count_events(EventKind::umbrella_opened), lead_ticks <= ms_to_ticks(120) ? 0 : 1) << lead_ticks;
  }
}

TEST_F(PhysicsTest, TapOpensUmbrellaUntilNextPress) {
  fall_off_edge();
  hold_button(10);
  advance_ticks(60);
  ASSERT_EQ(state.player.movement_state, MovementState::gliding);
  EXPECT_GT(state.player.vertical_velocity, -cm_per_second(200));
  apply_action(PressButton{});
  EXPECT_EQ(state.player.movement_state, MovementState::airborne);
}

TEST_F(PhysicsTest, ReleaseAfterLongPressClosesUmbrella) {
  fall_off_edge();
  hold_button(ms_to_ticks(400));
  EXPECT_EQ(state.player.movement_state, MovementState::airborne);
}

TEST_F(PhysicsTest, GlideLastsTwoSecondsAndResetsOnLanding) {
  fall_off_edge();
  hold_button(0);
  EXPECT_EQ(advance_while(MovementState::gliding), ms_to_ticks(2000));
  hold_button(0);
  EXPECT_EQ(state.player.movement_state, MovementState::airborne);
  advance_while(MovementState::airborne);
  EXPECT_EQ(state.player.glide_ticks_left, kMaxGlideTicks);
}

TEST_F(PhysicsTest, UpdraughtLiftsOnlyWhileGliding) {
  for (const bool is_open : {true, false}) {
    fall_off_edge();
    state.course.obstacles.push_back(
        {ObstacleKind::updraught, state.x + cm(100), state.x + cm(500), -metres(5), metres(3)});
    if (is_open) {
      hold_button(0);
    }
    advance_ticks(80);
    EXPECT_EQ(state.player.y > cm(100), is_open);
    EXPECT_EQ(state.stats[StatKind::updraughts], is_open ? 1 : 0);
  }
}

TEST_F(PhysicsTest, PauseDoesNotShortenJumpOrGlide) {
  set_flat_course();
  apply_action(PressButton{});
  advance_ticks(3);
  apply_action(Pause{});
  advance_while(MovementState::airborne);
  EXPECT_GT(max_y, cm(255));
  fall_off_edge();
  apply_action(PressButton{});
  advance_ticks(60);
  apply_action(Pause{});
  EXPECT_EQ(state.player.movement_state, MovementState::gliding);
  EXPECT_EQ(state.player.button_state, ButtonState::released);
}

TEST_F(PhysicsTest, LedgeAboveMaxStepHeightKills) {
  set_step_course(-kPlayerHeight / 5);
  advance_ticks(120);
  EXPECT_EQ(state.player.movement_state, MovementState::grounded);
  EXPECT_EQ(state.player.y, kPlayerHeight / 5);
  set_step_course(-kPlayerHeight / 5 - 1);
  advance_ticks(120);
  EXPECT_EQ(state.player.death_cause, DeathCause::wall);
}

TEST_F(PhysicsTest, NarrowAndWideGapsKill) {
  for (const Length width : {metres(3), metres(40)}) {
    set_course({{-metres(5), metres(3), 0}, {metres(3) + width, metres(400), 0}});
    advance_ticks(300);
    EXPECT_EQ(state.player.death_cause, DeathCause::gap);
    EXPECT_EQ(count_events(EventKind::died), 1);
    EXPECT_FALSE(apply_action(PressButton{}));
  }
}

TEST_F(PhysicsTest, ThinObstacleCollidesAtMaxSpeedAndSetsDeathCause) {
  const std::vector<std::pair<ObstacleKind, DeathCause>> kinds{
      {ObstacleKind::chimney, DeathCause::chimney}, {ObstacleKind::vane, DeathCause::vane},
      {ObstacleKind::washing, DeathCause::washing}, {ObstacleKind::skylight, DeathCause::skylight},
      {ObstacleKind::crows, DeathCause::crows},     {ObstacleKind::airship, DeathCause::airship}};
  for (const auto& [kind, cause] : kinds) {
    for (Length x = metres(2003); x < metres(2003) + kMaxSpeed; x += kMaxSpeed / 7) {
      set_flat_course({{kind, x, x + 1, 0, cm(100)}}, metres(2000));
      advance_ticks(120);
      EXPECT_EQ(state.player.death_cause, cause);
    }
  }
}

TEST_F(PhysicsTest, PlayerFollowsCrumblingRoof) {
  set_course({{0, metres(10), 0, cm(150)}, {metres(10), metres(400), 0}});
  advance_while(MovementState::grounded);
  EXPECT_EQ(state.player.death_cause, DeathCause::wall);
  EXPECT_LT(state.player.y, -cm(130));
}

TEST_F(PhysicsTest, CoinsRaiseMultiplierAndOnlyMissedCoinResetsIt) {
  set_flat_course();
  for (int coin = 0; coin < 45; ++coin) {
    state.course.coins.push_back({metres(2 + coin), cm(100)});
  }
  state.course.coins.push_back({metres(50), metres(5), true});
  state.course.coins.push_back({metres(70), metres(5)});
  while (state.x < metres(60)) {
    advance_ticks(1);
  }
  EXPECT_EQ(state.get_coin_multiplier(), 5);
  EXPECT_EQ(state.stats[StatKind::pence], 10 + 20 + 30 + 40 + 5 * 5);
  EXPECT_EQ(count_events(EventKind::multiplier_increased), 4);
  advance_ticks(240);
  EXPECT_EQ(state.get_coin_multiplier(), 1);
  EXPECT_EQ(count_events(EventKind::multiplier_reset), 1);
  EXPECT_EQ(state.get_score(), state.x / metres(1));
}

TEST_F(PhysicsTest, ReachesMaxSpeedAt150SecondsAndDailyFinishAt180) {
  int tick_count = 0;
  Length x = 0;
  for (; get_speed(x, Pace{}) < kStartSpeed * 22 / 10; ++tick_count) {
    x += get_speed(x, Pace{});
  }
  EXPECT_NEAR(tick_count, ms_to_ticks(150'000), ms_to_ticks(1000));
  EXPECT_NEAR(tick_count + static_cast<int>((kDailyFinishX - x) / kMaxSpeed), ms_to_ticks(180'000), ms_to_ticks(2000));
}

TEST_F(PhysicsTest, DailyRespawnsTwiceAndZenAlways) {
  state = make_initial_state(Mode::daily, Seed{3});
  advance_ticks(ms_to_ticks(120'000));
  EXPECT_EQ(count_events(EventKind::respawned), 2);
  EXPECT_EQ(state.player.movement_state, MovementState::dead);
  state = make_initial_state(Mode::zen, Seed{3});
  int respawn_ticks = 0;
  for (int tick = 0; tick < ms_to_ticks(600'000); ++tick) {
    advance_ticks(1);
    respawn_ticks = state.is_respawning ? respawn_ticks + 1 : 0;
    ASSERT_LT(respawn_ticks, ms_to_ticks(8000)) << "a respawn must end";
  }
  EXPECT_FALSE(state.is_over());
  EXPECT_EQ(state.get_score(), 0);
}

}  // namespace

}  // namespace brolly::runner
