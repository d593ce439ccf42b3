// A finished game as a code with an outcome to beat.

#include "app/session/challenge.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <compare>
#include <string>

#include "app/services/arcade_achievements.hpp"
#include "games/api/config_resolution.hpp"
#include "games/api/game_code.hpp"
#include "games/game_registry.hpp"
#include "storage/daily_results.hpp"
#include "storage/variant_stats.hpp"
#include "support/headless_driver.hpp"

namespace brolly::test {
namespace {

using games::GameOutcome;

class ChallengeTest : public testing::Test {
 protected:
  /// For 2048, and for a run.
  static void finish_game(HeadlessDriver& player) {
    for (int round_index = 0; !player.get_status().is_over; ++round_index) {
      ASSERT_LT(round_index, 100) << player.get_screen_text();
      player.press_keys({"Left", "Down", "Right", "Up"});
      player.advance_time(player.get_status().is_over ? 0s : 1s, 200ms);
    }
    player.advance_time(3s, 200ms);
  }

  static std::string copy_challenge(HeadlessDriver& player) {
    finish_game(player);
    player.click("Challenge");
    return player.platform_services.clipboard;
  }

  void paste_challenge(const std::string& text) {
    driver.platform_services.clipboard = text;
    driver.send_input(KeyDown{.key = {"V"}, .has_control = true});
  }

  [[nodiscard]] games::GameDefinition& get_definition(const std::string& game_id) const {
    return **std::ranges::find(registry, game_id, [](const auto& definition) { return definition->get_info().id; });
  }

  [[nodiscard]] std::string encode_challenge(const std::string& game_id, games::GameConfig config,
                                             GameOutcome outcome) const {
    config.challenge = outcome;
    config.has_fixed_seed = true;
    return encode_game_code(get_definition(game_id).get_info(), config);
  }

  /// Returns the outcome of the bot's game after the `sim` action `first_action`, if that is not empty.
  [[nodiscard]] GameOutcome play_bot_game(const std::string& game_id, const games::GameConfig& config, Skill skill,
                                          const Tokens& first_action = {}) const {
    games::GameDefinition& definition = get_definition(game_id);
    games::InMemoryGameStorage storage;
    const auto instance = definition.create_instance(resolve_config(definition, config, {}, {}), storage);
    if (!first_action.empty()) {
      instance->apply_bot_move({.skill = skill});
      EXPECT_TRUE(instance->apply_text_action(first_action));
    }
    while (instance->apply_bot_move({.skill = skill})) {
    }
    return instance->get_outcome();
  }

  games::GameRegistry registry = games::make_game_registry(BROLLY_ASSETS);
  HeadlessDriver driver;
};

TEST_F(ChallengeTest, CodeOpensTheSameDealWithTheScoreToBeatAndSetsNoBest) {
  HeadlessDriver sender{{"2048", "--size", "3"}};
  const Json initial_state = sender.get_state();
  const std::string text = copy_challenge(sender);
  const std::string score = LocalisedText{sender.get_status().score}.to_english() + " points";
  EXPECT_THAT(text, testing::StartsWith("2048 · Classic · 3 × 3 · " + score));

  driver.platform_services.next_seed = 999;
  driver.relaunch({"--code", text});
  EXPECT_EQ(driver.get_state(), initial_state);
  driver.press_keys({"Left", "Down", "Right", "Up"});
  driver.relaunch({"2048"});
  EXPECT_TRUE(driver.has_text("To beat: " + score + "\nFriend’s deal · score kept apart"));
  finish_game(driver);
  EXPECT_TRUE(driver.has_text("A draw!\nYour friend: " + score));
  EXPECT_EQ(driver.get_store().read_blocking(storage::load_single_variant_stats, "2048", "classic/3").best, 0);
}

TEST_F(ChallengeTest, VerdictSaysWhoWonAndWhoHadHelp) {
  paste_challenge(encode_challenge("2048", {.mode = "classic", .size = 3}, {.score = 4, .is_assisted = true}));
  EXPECT_TRUE(driver.has_text("To beat: 4 points, with help"));
  driver.press_keys({"Left", "Down", "Right", "Up", "Left", "Down", "Right", "Up"});
  EXPECT_TRUE(driver.has_text("Beaten: 4 points"));
  finish_game(driver);
  EXPECT_TRUE(driver.has_text("You beat your friend!"));

  driver.press_keys({"R", "Left", "Down", "U", "U"});
  finish_game(driver);
  EXPECT_TRUE(driver.has_text("Beaten, with help"));

  paste_challenge(encode_challenge("2048", {.mode = "classic", .size = 3}, {.score = 100'000}));
  finish_game(driver);
  EXPECT_TRUE(driver.has_text("Not beaten yet"));
}

TEST_F(ChallengeTest, PastingTheOpenChallengeAgainResumesIt) {
  const std::string code = encode_challenge("2048", {.mode = "classic", .size = 4}, {.score = 500});
  paste_challenge(code);
  driver.press_keys({"Left", "Down", "Right"});
  driver.advance_time(1s);
  paste_challenge(code);
  driver.press_key("Up");
  driver.get_store().wait_until_idle();
  EXPECT_EQ(driver.get_state().at("moves"), 4);
  EXPECT_TRUE(driver.has_text("Friend’s deal"));
}

TEST_F(ChallengeTest, ModeMenuPastesACodeWithoutAKeyboard) {
  driver.platform_services.clipboard = encode_challenge("2048", {.mode = "classic", .size = 4}, {.score = 500});
  driver.press_keys({"dpdown", "a"});
  driver.click("Paste a code");
  EXPECT_TRUE(driver.has_text("To beat: 500 points"));
}

TEST_F(ChallengeTest, InvalidSetupKeepsTheOpenGame) {
  driver.relaunch({"2048"});
  const Json expected = driver.get_state();
  paste_challenge(encode_challenge("runner", {.mode = "endless", .ghost = "1.2"}, {}));
  EXPECT_TRUE(driver.has_text("a ghost must have"));
  EXPECT_EQ(driver.get_state(), expected);
}

TEST_F(ChallengeTest, DailyCodeIsTheFirstAttemptAndThenPractice) {
  HeadlessDriver sender{{"runner", "--mode", "daily"}};
  const std::string text = copy_challenge(sender);
  paste_challenge(text);
  EXPECT_TRUE(driver.has_text("To beat"));
  EXPECT_FALSE(driver.has_text("kept apart"));
  finish_game(driver);
  const Date today = driver.platform_services.get_current_time().get_date();
  EXPECT_EQ(driver.get_store().read_blocking(storage::load_daily_results, today, today).at(0).score,
            sender.get_status().score);
  paste_challenge(text);
  EXPECT_TRUE(driver.has_text("Practice · score kept apart"));
}

TEST_F(ChallengeTest, DailyAttemptKeepsItsChallengeWhenResumedFromTheMenus) {
  const Date today = driver.platform_services.get_current_time().get_date();
  paste_challenge(encode_challenge("2048", {.mode = "daily", .date = today}, {.score = 90'000}));
  driver.press_keys({"Left", "Down", "Right", "Up"});
  const Json expected_board = driver.get_state().at("board");

  driver.relaunch({"2048", "--mode", "daily"});
  EXPECT_EQ(driver.get_state().at("board"), expected_board);
  EXPECT_TRUE(driver.has_text("To beat: 90,000 points"));

  driver.press_key("N");
  driver.click("Continue");
  EXPECT_EQ(driver.get_state().at("board"), expected_board);
  EXPECT_TRUE(driver.has_text("To beat: 90,000 points"));
}

TEST_F(ChallengeTest, RunKeepsTheSendersTutorialOpening) {
  HeadlessDriver sender{{"runner"}};
  const Json initial_state = sender.get_state();
  paste_challenge(copy_challenge(sender));
  EXPECT_EQ(driver.get_state(), initial_state);
}

TEST_F(ChallengeTest, LockedLevelIsPlayableButNotCounted) {
  paste_challenge(encode_challenge("match3", {.mode = "levels", .level = 50}, {.score = 900}));
  EXPECT_TRUE(driver.has_text("To beat: Lost with 900 points\nLocked level · not counted"));
}

TEST_F(ChallengeTest, FasterSprintAndShorterSolutionAreBetter) {
  const games::GameConfig sprint{.mode = "sprint", .seed = Seed{1}};
  const GameOutcome fast = play_bot_game("2048", sprint, Skill::regular, {"wait", "5000"});
  const GameOutcome slow = play_bot_game("2048", sprint, Skill::regular, {"wait", "5100"});
  EXPECT_EQ(get_definition("2048").format_outcome("sprint", fast).to_english(), "0:05.0");
  EXPECT_TRUE(std::is_gt(compare_outcomes(fast, slow)));
  EXPECT_TRUE(std::is_gt(compare_outcomes(slow, GameOutcome{})));

  const GameOutcome solved = play_bot_game("2048", {.mode = "puzzles", .level = 5}, Skill::expert);
  EXPECT_TRUE(solved.is_won);
  EXPECT_LT(solved.score, 0);
  EXPECT_THAT(get_definition("2048").format_outcome("puzzles", solved).to_english(), testing::EndsWith(" moves"));
  EXPECT_EQ(get_definition("match3").format_outcome("versus", {}).to_english(), "A draw!");
}

TEST_F(ChallengeTest, VersusOutcomeIsTheLeadOverTheRival) {
  const GameOutcome win = play_bot_game("match3", {.mode = "versus", .seed = Seed{1}}, Skill::expert);
  EXPECT_TRUE(win.is_won && win.score > 0);
  const GameOutcome loss =
      play_bot_game("match3", {.mode = "versus", .option = "expert", .seed = Seed{1}}, Skill::casual);
  EXPECT_TRUE(!loss.is_won && loss.score < 0);
}

TEST(ChallengeCounterTest, CountsEachChallengeOnceAndOnlyWithoutHelp) {
  const games::GameConfig config{.mode = "classic", .challenge = GameOutcome{.score = 10}};
  ProgressStore game_progress;
  ProgressStore arcade_progress;
  app::record_challenge_outcome(config, {.score = 10}, game_progress, arcade_progress);
  app::record_challenge_outcome(config, {.score = 11, .is_assisted = true}, game_progress, arcade_progress);
  EXPECT_EQ(arcade_progress.get_counter(app::counter::kChallengesWon), 0);
  app::record_challenge_outcome(config, {.score = 11}, game_progress, arcade_progress);
  app::record_challenge_outcome(config, {.score = 12}, game_progress, arcade_progress);
  EXPECT_EQ(arcade_progress.get_counter(app::counter::kChallengesWon), 1);
}

}  // namespace
}  // namespace brolly::test
