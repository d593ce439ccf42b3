#include <gmock/gmock.h>

#include "games/runner/runner_view_fixture.hpp"

namespace brolly::runner {
namespace {

using test::HeadlessDriver;
using testing::IsEmpty;

TEST_F(RunnerViewTest, ResizeKeepsStateAndTextFits) {
  HeadlessDriver reference_driver{{"runner"}};
  const auto expect_text_fits_all_sizes = [&] {
    for (const render::PixelSize size : kWindowSizes) {
      driver.resize(size);
      EXPECT_THAT(driver.find_overflowing_text(), IsEmpty()) << size.width << "x" << size.height;
    }
  };
  driver.update_settings([](app::Settings& settings) { settings.has_larger_text = true; });
  expect_text_fits_all_sizes();
  BotInputDriver resized_bot{driver};
  for (int second = 0; second < 30; ++second) {
    resized_bot.play_for(1s);
    expect_text_fits_all_sizes();
  }
  BotInputDriver reference_bot{reference_driver};
  while (read_game_state(reference_driver).tick < get_tick()) {
    reference_bot.play_for(1s);
  }
  EXPECT_EQ(driver.get_state(), reference_driver.get_state());
  advance_until_over();
  driver.advance_time(2s);
  expect_text_fits_all_sizes();
  driver.press_key("H");
  driver.advance_time(1s);
  expect_text_fits_all_sizes();
}

}  // namespace

}  // namespace brolly::runner
