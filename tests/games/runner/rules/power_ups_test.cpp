#include <gtest/gtest.h>

#include <vector>

#include "games/runner/physics_fixture.hpp"
#include "games/runner/rules/carry.hpp"
#include "games/runner/rules/stats.hpp"
#include "games/runner/run_setup.hpp"

namespace brolly::runner {
namespace {

class PowerUpsTest : public PhysicsTest {
 protected:
  void collect_power_up(PowerUp power_up) {
    state.course.pickups = {{power_up, state.x, state.player.y + metres(1)}};
    advance_ticks(1);
    ASSERT_TRUE(state.has_power_up(power_up));
  }
};

TEST_F(PowerUpsTest, FullUpgradeDoublesDuration) {
  for (const PowerUp power_up : kPowerUps) {
    std::vector<int> tick_counts;
    for (const int level : {0, kMaxUpgradeLevel}) {
      set_course({{-metres(5), metres(900), 0}});
      state.options.upgrade_levels[power_up] = level;
      collect_power_up(power_up);
      for (tick_counts.push_back(0); state.has_power_up(power_up); ++tick_counts.back()) {
        advance_ticks(1);
      }
      EXPECT_EQ(count_events(EventKind::power_up_ended), 1);
    }
    EXPECT_EQ(tick_counts[1], 2 * tick_counts[0]);
  }
}

TEST_F(PowerUpsTest, MagnetAttractsCoinsButNotRubies) {
  set_flat_course();
  state.course.coins = {{metres(8), metres(5)}, {metres(9), metres(5), true}};
  collect_power_up(PowerUp::magnet);
  advance_ticks(ms_to_ticks(2000));
  EXPECT_EQ(state.stats[StatKind::coins], 1);
  EXPECT_EQ(state.stats[StatKind::rubies], 0);
}

TEST_F(PowerUpsTest, SpareHatForgivesOneHit) {
  set_flat_course({{ObstacleKind::vane, metres(3), metres(4), 0, metres(1)},
                   {ObstacleKind::washing, metres(30), metres(31), 0, metres(1)}});
  collect_power_up(PowerUp::spare_hat);
  advance_ticks(ms_to_ticks(6000));
  EXPECT_EQ(count_events(EventKind::respawned), 1);
  EXPECT_EQ(state.player.death_cause, DeathCause::washing);
}

TEST_F(PowerUpsTest, FullGaugeOutlastsNormalGlide) {
  fall_off_edge();
  collect_power_up(PowerUp::full_gauge);
  hold_button(0);
  EXPECT_GT(advance_while(MovementState::gliding), 4 * kMaxGlideTicks);
}

TEST_F(PowerUpsTest, FlockCarriesPlayerUntilThereIsSafeRoof) {
  set_course({{-metres(5), metres(2), 0}, {metres(60), metres(400), metres(1)}});
  collect_power_up(PowerUp::flock);
  advance_ticks(get_power_up_ticks(PowerUp::flock, 0));
  EXPECT_TRUE(state.is_carried_by_flock);
  advance_while(MovementState::gliding);
  EXPECT_LE(advance_while(MovementState::airborne), kMaxDropTicks);
  EXPECT_EQ(state.player.movement_state, MovementState::grounded);
  EXPECT_EQ(state.player.y, metres(1));
}

TEST(RunOptionsTest, DailyAndRacesHaveNoUpgrades) {
  ProgressStore progress;
  progress.update_counter_max(counter::get_upgrade_key(PowerUp::magnet), 2);
  EXPECT_EQ(make_run_options({.mode = "endless"}, progress).upgrade_levels[PowerUp::magnet], 2);
  EXPECT_EQ(make_run_options({.mode = "daily"}, progress).upgrade_levels, PowerUpValues{});
  EXPECT_EQ(make_run_options({.mode = "endless", .ghost = "expert"}, progress).upgrade_levels, PowerUpValues{});
}

TEST(RunOptionsTest, OnlyBeginnerOnRandomCourseHasTutorialOpening) {
  ProgressStore progress;
  EXPECT_TRUE(make_run_options({.mode = "endless"}, progress).has_tutorial_opening);
  EXPECT_FALSE(make_run_options({.mode = "endless", .has_fixed_seed = true}, progress).has_tutorial_opening);
  progress.update_counter_max(counter::get_best_key(StatKind::metres), 150);
  EXPECT_FALSE(make_run_options({.mode = "endless"}, progress).has_tutorial_opening);
}

}  // namespace

}  // namespace brolly::runner
