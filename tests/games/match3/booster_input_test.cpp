#include <gmock/gmock.h>

#include "games/match3/driver_helpers.hpp"
#include "games/match3/rules/booster_stock.hpp"
#include "games/match3/rules/boosters.hpp"
#include "games/match3/rules/level_losses.hpp"
#include "support/asset_faults.hpp"
#include "support/monkey.hpp"

namespace brolly::match3 {
namespace {

using test::HeadlessDriver;

int get_stock_count(const HeadlessDriver& driver, Booster booster) {
  return get_booster_stock(driver.get_progress("match3"))[booster];
}

GameState apply_to_copy(GameState state, const Action& action) {
  EXPECT_FALSE(apply_rules(state, action).empty());
  return state;
}

/// The bar is centred below its key's label, in a window of 1280×720.
void click_booster(HeadlessDriver& driver, Booster booster) {
  driver.click(driver.find_text_position("Tab") + Point{62 * (static_cast<float>(booster) - 1.5F), 34});
}

class BoosterInputTest : public testing::Test {
 protected:
  void SetUp() override { driver_.press_key("J"); }

  /// Checks that the last inputs applied `action` and spent its booster.
  void expect_action(const Action& action) {
    expected_ = apply_to_copy(expected_, action);
    EXPECT_EQ(read_state(driver_), expected_);
    EXPECT_EQ(get_stock_count(driver_, find_booster(action).value()), kInitialBoosterCount - 1);
    wait_until_idle(driver_);
  }

  /// Selects booster n with n + 1 presses of `next_key`.
  void use_all_boosters(const std::string& next_key, const std::string& select_key, const std::string& down_key) {
    driver_.press_keys({next_key, next_key, select_key, down_key});
    expect_action(UseFreeSwap{{{3, 3}, {4, 3}}});
    driver_.press_keys({next_key, down_key, select_key});
    expect_action(UseNet{{4, 3}});
    driver_.press_keys({next_key, next_key, next_key, select_key});
    expect_action(UseShuffle{});
    driver_.press_keys({next_key, next_key, next_key, next_key, select_key});
    expect_action(UseExtraMoves{});
  }

  HeadlessDriver driver_{make_board_arguments({{{2, 3}, "a"}, {{3, 2}, "a"}, {{3, 4}, "a"}})};
  BoardLocator locator_{driver_};
  GameState expected_ = read_state(driver_);
};

TEST_F(BoosterInputTest, KeyboardUsesEachBooster) { use_all_boosters("Tab", "Space", "Down"); }

TEST_F(BoosterInputTest, ControllerUsesEachBooster) { use_all_boosters("rightshoulder", "a", "dpdown"); }

TEST_F(BoosterInputTest, MouseUsesEachBooster) {
  click_booster(driver_, Booster::free_swap);
  drag_swap(driver_, locator_, {{6, 0}, {6, 1}});
  expect_action(UseFreeSwap{{{6, 0}, {6, 1}}});
  click_booster(driver_, Booster::net);
  driver_.click(locator_.get_cell_centre({5, 6}));
  expect_action(UseNet{{5, 6}});
  click_booster(driver_, Booster::shuffle);
  driver_.click("Use");
  expect_action(UseShuffle{});
  click_booster(driver_, Booster::extra_moves);
  driver_.click("Use");
  expect_action(UseExtraMoves{});
}

TEST_F(BoosterInputTest, CancellingSpendsNothing) {
  for (const test::Arguments& keys :
       {test::Arguments{"Tab", "Escape"}, {"rightshoulder", "b"}, {"rightshoulder", "leftshoulder"}, {"U", "Tab"}}) {
    driver_.press_key(keys.front());
    EXPECT_TRUE(driver_.has_text("Cancel"));
    driver_.press_key(keys.back());
    EXPECT_FALSE(driver_.has_text("Cancel"));
  }
  drag_swap(driver_, locator_, kCentreSwap);
  EXPECT_EQ(read_state(driver_), apply_to_copy(expected_, kCentreSwap));
}

TEST_F(BoosterInputTest, SelectionSkipsBoosterThatIsOutOfStock) {
  for (int count = 0; count < kInitialBoosterCount; ++count) {
    spend_booster(driver_.get_progress("match3"), Booster::net);
  }
  click_booster(driver_, Booster::net);
  EXPECT_FALSE(driver_.has_text("Cancel"));
  driver_.press_key("Tab");
  EXPECT_TRUE(driver_.has_text("Free swap"));
}

TEST(BoosterBarTest, IsAbsentFromBlitzDailyAndVersus) {
  for (const char* mode : {"blitz", "daily", "versus"}) {
    HeadlessDriver driver{{"match3", "--mode", mode}};
    driver.press_keys({"J", "Tab"});
    EXPECT_FALSE(driver.has_text("Tab") || driver.has_text("Cancel")) << mode;
  }
}

/// Level 1 of a copy of the assets has one move and a goal that cannot be met.
class LevelLossTest : public testing::Test {
 protected:
  static test::Installation replace_first_level(const test::AssetsCopy& assets) {
    assets.replace_file("match3/levels/01.txt", "moves: 1\ngoal: 900 foxes\nboard:\n. . . .\n. . . .\n. . . .\n");
    return {.assets_directory = assets.get_path()};
  }

  void play_until_offer() {
    ASSERT_TRUE(play_bot_swap(driver_));
    wait_until_idle(driver_);
    ASSERT_TRUE(driver_.has_text("Play on"));
  }

  test::AssetsCopy assets_;
  HeadlessDriver driver_{{"match3", "--level", "1"}, {}, replace_first_level(assets_)};
};

TEST_F(LevelLossTest, OfferedExtraMovesResumeTheLevelAfterRelaunch) {
  play_until_offer();
  driver_.relaunch({"match3"});
  wait_until_idle(driver_);
  driver_.click("Play on");
  EXPECT_EQ(read_state(driver_).moves_remaining, kExtraMoveCount);
  EXPECT_EQ(get_stock_count(driver_, Booster::extra_moves), kInitialBoosterCount - 1);
  EXPECT_EQ(get_loss_count(driver_.get_progress("match3"), 1), 0);
  EXPECT_TRUE(play_bot_swap(driver_));
}

// The random-input soak seldom uses up a level's moves.
TEST_F(LevelLossTest, OfferLeavesAValidSaveAfterRandomInput) {
  play_until_offer();
  EXPECT_THAT(test::run_monkey_test(driver_, Seed{1}, 200), testing::Not(testing::Contains("ExtraMovesScreen")));
  driver_.relaunch({"match3", "--lang", "en"});
  EXPECT_FALSE(driver_.has_text("damaged"));
}

TEST_F(LevelLossTest, OffersHelpAfterThreeLossesAndMovingOnAfterFive) {
  for (int loss_count = 0; loss_count < kMoveOnLossCount;) {
    if (loss_count > 0) {
      driver_.click("Play again");
      wait_until_idle(driver_);
    }
    EXPECT_EQ(driver_.has_text("Stuck?"), loss_count >= 3);
    play_until_offer();
    driver_.click("No, thanks");
    ++loss_count;
    wait_until_idle(driver_);
    EXPECT_EQ(driver_.has_text("booster"), loss_count >= 3);
    EXPECT_EQ(driver_.has_text("Move on"), loss_count >= 5);
  }
  driver_.click("Move on");
  wait_until_idle(driver_);
  EXPECT_EQ(driver_.get_state()["level"], 2);
  EXPECT_FALSE(driver_.has_text("not counted"));
}

}  // namespace
}  // namespace brolly::match3
