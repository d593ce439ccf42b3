// The main thread must never wait for the database.

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/app.hpp"
#include "support/headless_driver.hpp"
#include "support/storage_stall.hpp"

namespace brolly::test {
namespace {

/// Unlike HeadlessDriver::press_key, this does not wait for the reads that the key starts.
void send_key(app::App& app, const std::string& name) {
  app.handle_input(KeyDown{{name}});
  app.handle_input(KeyUp{{name}});
}

TEST(LoadingTest, EveryScreenOpensAndDrawsDuringAStorageStall) {
  HeadlessDriver driver{{"2048", "--mode", "daily"}};
  app::App& app = driver.get_app();
  const auto press_keys = [&](const Arguments& names) {
    for (const std::string& name : names) {
      send_key(app, name);
      app.update(app::App::kMaxLoadWait);
      app.update(1s);
      app.draw();
    }
  };
  EXPECT_TRUE(completes_during_storage_stall(driver.get_store(), [&] {
    press_keys({"Left", "Down", "Right", "N", "Escape", "P"});
    EXPECT_GT(driver.get_state()["moves"], 0);
    for (const char* button : {"Recent games", "Arcade"}) {
      const Point position = driver.find_text_position(button);
      app.handle_input(PointerInput{PointerInput::Phase::down, position});
      app.handle_input(PointerInput{PointerInput::Phase::up, position});
      EXPECT_FALSE(driver.has_text("Paused")) << button;
      press_keys({"Escape"});
    }
    for (const auto& [key, title] : {std::pair{"C", "Daily challenge"}, {"B", "Achievements"}, {"O", "Dark theme"}}) {
      press_keys({key});
      EXPECT_TRUE(driver.has_text(title)) << driver.get_screen_text();
      press_keys({"Escape"});
    }
  }));
  app.wait_for_reads();
  EXPECT_TRUE(driver.has_text("Continue"));
}

TEST(LoadingTest, MoveIsNotHeldDuringAStorageStall) {
  HeadlessDriver driver{{"2048", "--mode", "daily"}};
  EXPECT_TRUE(completes_during_storage_stall(driver.get_store(), [&] {
    for (const char* key : {"Left", "Down", "Right", "Up"}) {
      send_key(driver.get_app(), key);
      EXPECT_FALSE(driver.get_app().is_waiting_for_data());
    }
  }));
  EXPECT_GT(driver.get_state()["moves"], 1);
}

TEST(LoadingTest, KeysTypedDuringALoadReachTheLoadedScreen) {
  HeadlessDriver driver;
  for (const char* key : {"Return", "Left", "Down", "Right"}) {
    send_key(driver.get_app(), key);
  }
  EXPECT_TRUE(driver.get_app().is_waiting_for_data());
  driver.get_app().wait_for_reads();
  EXPECT_GT(driver.get_state()["moves"], 1);
}

TEST(LoadingTest, MusicContinuesThroughARestart) {
  HeadlessDriver driver{{"2048"}};
  send_key(driver.get_app(), "R");
  ASSERT_TRUE(driver.get_app().is_waiting_for_data());
  EXPECT_EQ(driver.platform_services.audio_config.music, "twenty48/music");
}

TEST(LoadingTest, GameResumesWithItsLatestMovesWhileAnotherProcessHoldsTheLock) {
  HeadlessDriver driver{{"2048"}};
  driver.get_store().wait_until_idle();
  SQLite::Database other_process{driver.get_data_directory() / "brolly.db", SQLite::OPEN_READWRITE};
  other_process.exec("BEGIN IMMEDIATE");
  driver.press_keys({"Left", "Down", "Right", "Escape"});
  const Json expected = driver.get_state();
  driver.click("Arcade");
  driver.press_key("Return");
  EXPECT_EQ(driver.get_state(), expected);
  other_process.exec("COMMIT");
  driver.relaunch({"2048"});
  EXPECT_EQ(driver.get_state(), expected);
}

}  // namespace
}  // namespace brolly::test
