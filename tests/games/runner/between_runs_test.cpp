// The shop, races, the stage select and the result, through the whole app.

#include <gmock/gmock.h>

#include <utility>

#include "core/level_progress.hpp"
#include "games/runner/bot_input_driver.hpp"
#include "games/runner/rules/shop.hpp"

namespace brolly::runner {
namespace {

/// Rides with the bot for `duration`, then without input until the result accepts input.
void ride_until_result(test::HeadlessDriver& driver, Duration duration) {
  BotInputDriver{driver}.play_for(duration);
  skip_first_run_aid(driver);
  for (int second = 0; second < 60 && !driver.get_status().is_over; ++second) {
    driver.advance_time(1s);
  }
  driver.advance_time(3s);
}

TEST(ShopScreenTest, PurchaseIsConfirmedEquippedAndKept) {
  test::HeadlessDriver driver{{"runner"}};
  earn_currency(driver.get_progress("runner"), get_shop_currency(), 500);
  driver.press_keys({"N", "H"});
  driver.click("Bicycles");
  driver.click("800");
  EXPECT_TRUE(driver.has_text("Blossom: 300 pence to go"));
  driver.click("350");
  driver.advance_time(1s);
  driver.click("Buy");
  driver.relaunch({"runner"});
  EXPECT_EQ(get_balance(driver.get_progress("runner"), get_shop_currency()), 150);
  EXPECT_EQ(load_equipped_loadout(driver.get_progress("runner")).bicycle->id, "bicycle-post");
}

TEST(RunResultTest, TellsTheRunAndTheNextPurchase) {
  test::HeadlessDriver driver{{"runner"}};
  ride_until_result(driver, 5s);
  for (const char* text : {"You reached: Old Town", "Style", "Pence", "Ride 100 m", "Bowler: "}) {
    EXPECT_THAT(driver.get_screen_text(), testing::HasSubstr(text));
  }
}

TEST(RunResultTest, SmallSquareWindowKeepsTheRunAndOmitsTheGoals) {
  test::HeadlessDriver driver{{"runner", "--window", "480x480"}};
  ride_until_result(driver, 5s);
  EXPECT_THAT(driver.get_screen_text(), testing::ContainsRegex(" m\n.*Style.*Pence.*You reached.*Play again"));
  EXPECT_FALSE(driver.has_text("Ride 100 m"));
  EXPECT_THAT(driver.find_overflowing_text(), testing::IsEmpty());
}

TEST(RunResultTest, DailyHasItsMedalsInsteadOfTheRoute) {
  test::HeadlessDriver driver{{"runner", "--mode", "daily"}};
  ride_until_result(driver, 0s);
  EXPECT_TRUE(driver.wait_for_text("short of bronze"));
  EXPECT_TRUE(driver.has_text("Ride 100 m"));
  EXPECT_FALSE(driver.has_text("You reached"));
}

TEST(RunResultTest, KeysOpenHelpModesAndSettingsWithoutAButton) {
  test::HeadlessDriver driver{{"runner", "--mode", "daily"}};
  ride_until_result(driver, 0s);
  for (const auto& [key, text] : {std::pair{"F1", "How to play"}, {"N", "Stages"}, {"O", "Dark theme"}}) {
    driver.press_key(key);
    EXPECT_TRUE(driver.has_text(text)) << key;
    driver.press_key("Escape");
    EXPECT_TRUE(driver.has_text("Play again")) << key;
  }
}

TEST(RaceTest, CopiedRunIsRacedOnItsOwnCourseInAnotherSave) {
  test::HeadlessDriver sender{{"runner"}};
  ride_until_result(sender, 20s);
  sender.press_keys({"T", "Return"});

  test::HeadlessDriver receiver{{"--code", sender.platform_services.clipboard}};
  EXPECT_EQ(read_game_state(receiver).seed, read_game_state(sender).seed);
  ride_until_result(receiver, 0s);
  const Score gap = sender.get_status().score - receiver.get_status().score;
  EXPECT_THAT(receiver.get_screen_text(), testing::HasSubstr("Your rival wins by " + std::to_string(gap) + " m"));
}

TEST(RaceTest, RaceOnTheDailyCourseIsNotTheRankedAttempt) {
  test::HeadlessDriver sender{{"runner", "--mode", "daily"}};
  ride_until_result(sender, 0s);
  sender.press_keys({"T", "Return"});
  test::HeadlessDriver receiver{{"runner", "--mode", "daily"}};
  BotInputDriver{receiver}.play_for(5s);
  receiver.relaunch({"--code", sender.platform_services.clipboard});
  EXPECT_TRUE(receiver.has_text("Race · score kept apart"));
  receiver.relaunch({"runner", "--mode", "daily"});
  EXPECT_GT(receiver.get_status().score, 20);
  EXPECT_FALSE(receiver.has_text("kept apart"));
}

TEST(RaceTest, MenuStartsARaceAgainstTheChosenSkill) {
  test::HeadlessDriver driver{{"runner"}};
  driver.press_keys({"N", "T", "Right", "Return"});
  ride_until_result(driver, 0s);
  EXPECT_THAT(driver.get_screen_text(), testing::HasSubstr("The Captain wins by"));
}

TEST(StageSelectTest, FinishingAStageEarnsAStarAndOffersTheNext) {
  test::HeadlessDriver driver{{"runner", "--mode", "stages"}};
  ride_until_result(driver, 80s);
  EXPECT_GE(get_level_stars(driver.get_progress("runner"), 1), 1);
  driver.press_key("H");
  EXPECT_TRUE(driver.has_text("1 · First Ride"));
  driver.press_keys({"Right", "Return"});
  EXPECT_FALSE(driver.get_status().is_over);
  driver.press_key("Escape");
  EXPECT_TRUE(driver.has_text("Stage 2"));
}

}  // namespace
}  // namespace brolly::runner
