#include <gmock/gmock.h>

#include <algorithm>
#include <format>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "games/runner/bot_input_driver.hpp"
#include "games/runner/runner_view_fixture.hpp"
#include "games/runner/screens/event_sounds.hpp"

namespace brolly::runner {
namespace {

using test::HeadlessDriver;
using testing::HasSubstr;
using testing::Not;

TEST(RunPresentationTest, NextDistrictIsAnnouncedAndFadesToItsOwnMusic) {
  HeadlessDriver driver{{"runner", "--seed", "1"}};
  const platform::AudioConfig& audio = driver.platform_services.audio_config;
  BotInputDriver bot{driver};
  bot.play_for(40s);
  const int full_volume = audio.music_volume;
  EXPECT_EQ(audio.music, "runner/music");
  int min_volume = full_volume;
  while (bot.get_state().get_district() == District::old_town && !bot.get_state().is_over()) {
    min_volume = std::min(min_volume, audio.music_volume);
    bot.play_for(50ms);
  }
  EXPECT_THAT(min_volume, testing::AllOf(testing::Gt(0), testing::Lt(full_volume / 3)));
  bot.play_for(1s);
  EXPECT_THAT(driver.get_screen_text(), HasSubstr("Market\nBounce on the awnings\n"));
  EXPECT_TRUE(driver.platform_services.has_played("runner/enter_market"));
  EXPECT_EQ(audio.music, "runner/music_market");
  EXPECT_EQ(audio.music_volume, full_volume);
  bot.play_for(2s);
  EXPECT_THAT(driver.get_screen_text(), Not(HasSubstr("Bounce on the awnings")));
}

TEST(RunPresentationTest, EveryDistrictHasItsOwnMusicAndEntrySound) {
  std::set<std::string_view> names;
  for (const District district : kDistricts) {
    const GameState state = make_initial_state(Mode::endless, Seed{1}, {.start_district = district});
    names.insert(get_district_music(state).track.get_name());
    names.insert(get_event_sound({.kind = EventKind::district_entered}, state).value().get_name());
  }
  EXPECT_EQ(names.size(), 2 * kDistricts.size());
}

TEST(RunPresentationTest, EveryEventOfTheCourseHasASound) {
  const GameState state = make_initial_state(Mode::endless, Seed{1});
  for (int kind = std::to_underlying(EventKind::jumped); kind <= std::to_underlying(EventKind::finished); ++kind) {
    EXPECT_TRUE(get_event_sound({.kind = static_cast<EventKind>(kind)}, state)) << kind;
  }
}

TEST(RunPresentationTest, TrickIsLabelledAsItHappens) {
  HeadlessDriver driver{{"runner", "--seed", "1", "--option", "market"}};
  BotInputDriver bot{driver};
  while (bot.get_state().style.bounce_chain == 0 && !bot.get_state().is_over()) {
    bot.play_for(20ms);
  }
  const std::string text = driver.get_screen_text();
  EXPECT_THAT(text, HasSubstr("Bounce +"));
  EXPECT_THAT(text, HasSubstr(std::format("\n{}\n×{}\n", bot.get_state().stats[StatKind::style],
                                          bot.get_state().style.get_multiplier())));
}

TEST(RunPresentationTest, StageShowsItsStyleGoalAndItsFinishLineBeforeTheResult) {
  HeadlessDriver driver{{"runner", "--mode", "stages", "--level", "1"}};
  BotInputDriver bot{driver};
  bot.play_for(1s);
  EXPECT_THAT(driver.get_screen_text(), HasSubstr(std::format(" / {}\n", bot.get_state().stage_goals.style_score)));
  bot.play_for(90s);
  ASSERT_TRUE(bot.get_state().is_finished());
  EXPECT_TRUE(driver.platform_services.has_played("runner/finish"));
  driver.advance_time(950ms);
  for (const render::PixelSize size : {render::PixelSize{1280, 720}, render::PixelSize{600, 1000}}) {
    driver.resize(size);
    EXPECT_THAT(driver.get_screen_text(), testing::AllOf(HasSubstr("Finish\n"), Not(HasSubstr("Play again"))));
  }
  driver.advance_time(500ms);
  EXPECT_THAT(driver.get_screen_text(), HasSubstr("Play again"));
}

TEST(DailyHudTest, ShowsThePointsThatTheMedalsAreFor) {
  test::HeadlessDriver driver{{"runner", "--mode", "daily"}};
  BotInputDriver{driver}.play_for(5s);
  const Score score = driver.get_status().score;
  ASSERT_GT(score, 0);
  EXPECT_TRUE(driver.has_text("\n" + std::to_string(score) + "\n"));
}

}  // namespace
}  // namespace brolly::runner
