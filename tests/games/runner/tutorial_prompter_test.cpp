#include "games/runner/screens/tutorial_prompter.hpp"

#include <gmock/gmock.h>

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "games/runner/runner_view_fixture.hpp"

namespace brolly::runner {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(RunnerViewTest, TipsAreShownUntilLearnt) {
  const auto collect_text_for = [this](Duration duration) {
    std::string text;
    for (BotInputDriver bot{driver}; duration > 0us; duration -= 50ms) {
      bot.play_for(50ms);
      text += driver.get_screen_text();
    }
    return text;
  };
  const std::string first_run_text = collect_text_for(13s);
  const std::string second_run_text = (driver.press_key("R"), collect_text_for(13s));
  for (const char* tip : {"Jump just before", "jump higher", "press again to glide", "Now press again!"}) {
    EXPECT_THAT(first_run_text, HasSubstr(tip));
    EXPECT_THAT(second_run_text, Not(HasSubstr(tip)));
  }
  EXPECT_THAT(first_run_text, Not(HasSubstr("Glide over 3 gaps")));
  EXPECT_THAT(second_run_text, HasSubstr("Glide over 3 gaps"));
}

TEST_F(RunnerViewTest, ChosenSeedDoesNotWaitAndItsResultHasTheTip) {
  driver.relaunch({"runner", "--seed", "1"});
  driver.press_key("Return");
  driver.advance_time(10s);
  EXPECT_THAT(driver.get_screen_text(), HasSubstr("Tip: Jump"));
}

TEST_F(RunnerViewTest, FirstRunSleepsUntilEachBasicMove) {
  driver.press_key("Return");
  for (const auto& [prompt, hold_duration] : {std::pair{"Press Space to jump", 20ms},
                                              {"Now press and hold!", 400ms},
                                              {"Now press and hold!", 20ms},
                                              {"Now press again!", 20ms}}) {
    driver.advance_time(1min);
    ASSERT_THAT(driver.get_screen_text(), HasSubstr(prompt));
    EXPECT_TRUE(driver.is_idle());
    driver.send_key_down("Space");
    driver.advance_time(hold_duration);
    driver.send_key_up("Space");
  }
  driver.advance_time(1min);
  EXPECT_TRUE(driver.get_status().is_over);
  EXPECT_EQ(read_game_state(driver).stats[StatKind::gaps_glided], 1);

  restart_from_result();
  driver.advance_time(1min);
  EXPECT_TRUE(driver.get_status().is_over) << "learnt moves do not wait";
}

TEST_F(RunnerViewTest, WaitForTheFirstJumpSurvivesAPauseAndARelaunch) {
  driver.press_key("Return");
  driver.advance_time(10s);
  const std::int64_t expected_tick = get_tick();
  driver.press_keys({"P", "P"});
  driver.advance_time(10s);
  EXPECT_EQ(get_tick(), expected_tick);
  driver.relaunch({"runner"});
  driver.press_key("Space");
  driver.advance_time(10s);
  EXPECT_EQ(get_tick(), expected_tick);
  driver.press_key("a");
  driver.advance_time(1s);
  EXPECT_EQ(get_tick(), expected_tick + ms_to_ticks(1000));
}

/// The newcomer presses once at any time on the first roof, and then only when the run waits.
TEST(TutorialPrompterTest, EarlyJumpIsSurvivable) {
  for (int press_tick = 0; press_tick < ms_to_ticks(3000); press_tick += 5) {
    ProgressStore progress;
    TutorialPrompter prompter{progress, true};
    InstanceState instance{make_initial_state(Mode::endless, Seed(press_tick), {.has_tutorial_opening = true})};
    const GameState& state = instance.game;
    while (!state.is_over() && progress.get_counter("learnt/jump") == 0) {
      if (state.tick == press_tick || prompter.is_waiting_for_press()) {
        std::ignore = apply_rules(instance, PressButton{});
        std::ignore = apply_rules(instance, ReleaseButton{});
      }
      std::ignore = apply_rules(instance, AdvanceTime{state.get_time_for_ticks(1)});
      prompter.update_tip(state);
    }
    EXPECT_FALSE(state.is_over()) << press_tick;
  }
}

TEST_F(RunnerViewTest, ResultHasNoTipAboutLaterHazard) {
  for (int seed = 1; seed <= 8; ++seed) {
    ProgressStore progress;
    TutorialPrompter prompter{progress};
    InstanceState instance{simulate_with_bot(
        make_initial_state(Mode::endless, Seed(seed), {.has_tutorial_opening = true}), ms_to_ticks(4000))};
    while (!instance.game.is_over()) {
      std::ignore = apply_rules(instance, AdvanceTime{instance.game.get_time_for_ticks(1)});
      prompter.update_tip(instance.game);
    }
    const std::optional<LocalisedText> tip = prompter.get_game_over_tip(instance.game);
    EXPECT_EQ(tip && driver.translate(*tip).contains("jump higher"),
              instance.game.player.death_cause == DeathCause::wall)
        << seed;
  }
}

TEST(TutorialPrompterTest, EveryTopicIsShownInTimeToReadIt) {
  ProgressStore progress;
  TutorialPrompter prompter{progress};
  std::map<TutorialTopic, std::int64_t> visible_ticks;
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    InstanceState instance{make_initial_state(Mode::endless, Seed{seed}, {.has_tutorial_opening = seed == 1})};
    const GameState& state = instance.game;
    for (BotPlan plan; state.tick < ms_to_ticks(330'000) && !state.is_over();) {
      if (const std::optional<Action> action = choose_bot_action(plan, state)) {
        std::ignore = apply_rules(instance, *action);
      }
      std::ignore = apply_rules(instance, AdvanceTime{state.get_time_for_ticks(1)});
      prompter.update_tip(state);
      if (const std::optional<TutorialTip>& tip = prompter.get_tip()) {
        ++visible_ticks[tip->topic];
      }
    }
  }
  for (int topic = 0; topic <= std::to_underlying(TutorialTopic::walkway); ++topic) {
    EXPECT_GE(visible_ticks[static_cast<TutorialTopic>(topic)], ms_to_ticks(1500)) << "topic " << topic;
  }
}

}  // namespace

}  // namespace brolly::runner
