// What the screens must show, and where, in small and in portrait windows.

#include <gmock/gmock.h>

#include <algorithm>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include "app/app.hpp"
#include "app/session/daily_records.hpp"
#include "support/headless_driver.hpp"

namespace brolly::test {
namespace {

constexpr render::PixelSize kVgaWindow{640, 480};
constexpr render::PixelSize kPortraitWindow{720, 1280};

void show_sample_toast(HeadlessDriver& driver) {
  driver.get_app().get_context().toasts.show_toast(LocalisedText::from_verbatim("Sample toast"));
  driver.advance_time(400ms, 100ms);
}

/// Returns the bottom of the lowest text as a fraction of the window's height.
float measure_text_extent(HeadlessDriver& driver) {
  driver.advance_time(400ms, 100ms);
  const render::Canvas& canvas = driver.draw_frame();
  const auto get_bottom = [](const render::DrawnText& text) { return text.bounds.get_bottom(); };
  return std::ranges::max(canvas.get_drawn_texts() | std::views::transform(get_bottom)) / canvas.get_bounds().height;
}

TEST(WindowSizeTest, HudButtonsShowTheirKeys) {
  for (const char* language : {"en", "de"}) {
    HeadlessDriver driver{{"2048", "--lang", language}};
    for (const render::PixelSize size : {render::PixelSize{480, 480}, kVgaWindow, {1024, 720}, kPortraitWindow}) {
      driver.resize(size);
      for (const char* key_line : {"\nU\n", "\nY\n", "\nN\n", "\nH\n", "\nT\n", "\nP\n"}) {
        EXPECT_TRUE(("\n" + driver.get_screen_text()).contains(key_line)) << language << ' ' << size.width << key_line;
      }
    }
  }
}

TEST(WindowSizeTest, LauncherShowsEveryMedalScoreLegibly) {
  HeadlessDriver driver;
  const Date today = driver.platform_services.get_current_time().get_date();
  for (const char* game_id : {"2048", "match3", "runner"}) {
    driver.get_progress(game_id).set_string(app::get_daily_par_key(today), "2888 4888 8888");
  }
  driver.relaunch();
  for (const auto& [size, min_font_size] : {std::pair{render::PixelSize{480, 480}, 11}, std::pair{kVgaWindow, 13}}) {
    driver.resize(size);
    std::vector<int> font_sizes;
    for (const render::DrawnText& text : driver.draw_frame().get_drawn_texts()) {
      if (text.text.ends_with(",888")) {
        font_sizes.push_back(text.font_size);
      }
    }
    EXPECT_THAT(font_sizes, testing::AllOf(testing::SizeIs(9), testing::Each(testing::Ge(min_font_size))));
  }
}

TEST(WindowSizeTest, PagesFillAPortraitWindow) {
  const auto expect_filled = [](const std::string& game_id, const std::string& key, const Arguments& labels) {
    HeadlessDriver driver{{game_id, "--window", "720x1280"}};
    driver.press_key(key);
    for (const std::string& label : labels) {
      driver.click(label);
    }
    EXPECT_GT(measure_text_extent(driver), 0.78F) << labels.back();
  };
  expect_filled("2048", "N", {"Best times"});
  expect_filled("2048", "N", {"Sprint"});
  expect_filled("match3", "N", {"Endless"});
  expect_filled("2048", "P", {"Settings", "Language"});
  expect_filled("2048", "P", {"Settings", "Keys"});
  expect_filled("2048", "P", {"Settings", "Your progress"});
  expect_filled("2048", "P", {"Settings", "Your progress", "Reset"});
}

TEST(ToastPositionTest, IsBelowTheStatusTabsInAGameAndAtTheBottomOfAPage) {
  HeadlessDriver driver{{"2048", "--window", "640x480"}};
  show_sample_toast(driver);
  EXPECT_THAT(driver.find_text_position("Sample toast").y, testing::AllOf(testing::Gt(38), testing::Lt(70)));
  driver.press_key("N");
  EXPECT_GT(driver.find_text_position("Sample toast").y, 360);
}

TEST(ToastPositionTest, IsBelowADialogAndThePageTitleBehindIt) {
  HeadlessDriver driver{{"2048", "--window", "640x480"}};
  driver.press_key("P");
  show_sample_toast(driver);
  EXPECT_GT(driver.find_text_position("Sample toast").y, driver.find_text_position("Quit").y + 30);
}

TEST(ToastPositionTest, IsBesideOrAboveAResultCardThatReachesTheBottom) {
  HeadlessDriver driver{{"runner", "--mode", "stages", "--window", "1280x720"}};
  driver.press_key("Space");
  while (!driver.get_status().is_over) {
    driver.advance_time(1s, 100ms);
  }
  driver.advance_time(20s, 200ms);
  driver.get_app().get_context().toasts.show_picture_toast(LocalisedText::from_verbatim("Sample toast"), "star");
  driver.advance_time(400ms, 100ms);
  EXPECT_LT(driver.find_text_position("Sample toast").x, 480);
  driver.resize(kPortraitWindow);
  EXPECT_LT(driver.find_text_position("Sample toast").y, driver.find_text_position("0 points").y - 80);
}

}  // namespace
}  // namespace brolly::test
