// Draws every screen in every language, at three window sizes, with larger text on and off.
//
// To add a screen, open it in English and call `check("ItsClass")`, or `check_pages` if the wheel turns its pages.
// A fault names the screen, language and width, with L for larger text. BROLLY_SCREENSHOTS=DIRECTORY saves pictures,
// and BROLLY_LANGUAGES="en de" limits the languages.

#include <gmock/gmock.h>

#include <format>
#include <set>
#include <stdexcept>
#include <typeinfo>

#include "app/app.hpp"
#include "app/screens/busy_dialog.hpp"
#include "app/screens/game_screen.hpp"
#include "app/screens/message_dialog.hpp"
#include "app/services/recovery_message.hpp"
#include "core/files.hpp"
#include "core/level_progress.hpp"
#include "games/api/config_resolution.hpp"
#include "games/api/game_code.hpp"
#include "games/game_registry.hpp"
#include "games/match3/driver_helpers.hpp"
#include "games/match3/renderer/banner.hpp"
#include "games/match3/renderer/booster_art.hpp"
#include "games/match3/renderer/editor_renderer.hpp"
#include "games/match3/rules/level_document.hpp"
#include "games/match3/rules/zoo.hpp"
#include "games/runner/bot_input_driver.hpp"
#include "games/runner/renderer/overlay_text.hpp"
#include "games/runner/rules/missions.hpp"
#include "games/runner/rules/stage.hpp"
#include "games/twenty48/ai/puzzle_solver.hpp"
#include "games/twenty48/driver_helpers.hpp"
#include "games/twenty48/fixtures.hpp"
#include "games/twenty48/renderer/hint_panel.hpp"
#include "games/twenty48/renderer/review_cards.hpp"
#include "games/twenty48/renderer/review_layout.hpp"
#include "storage/connection.hpp"
#include "storage/saved_game_writer.hpp"
#include "support/disk_faults.hpp"
#include "support/layout_checker.hpp"
#include "support/source_scan.hpp"
#include "ui/layout.hpp"

namespace brolly::test {
namespace {

/// Shows a part of a screen in a state that is hard to reach by playing.
class SampleScreen final : public ui::Screen {
 public:
  explicit SampleScreen(std::function<void(ui::DrawContext&)> draw) : draw_(std::move(draw)) {}
  void draw(ui::DrawContext& context) override { draw_(context); }

 private:
  std::function<void(ui::DrawContext&)> draw_;
};

class ScreenLayoutTest : public testing::Test {
 public:
  ScreenLayoutTest() {
    driver.platform_services.user_directories = {home.get_path(), home.get_path(), home.get_path()};
    checker.relaunch({});
  }

  void TearDown() override {
    const std::string faults = checker.format_faults();
    EXPECT_TRUE(faults.empty()) << faults;
  }

  /// `screen_class` is that of the top screen, and `state` distinguishes its checks.
  void check(const std::string& screen_class, const std::string& state = "") {
    wait_for_screen(screen_class);
    checker.check_screen(screen_class + state);
  }

  void check_pages(const std::string& screen_class, const std::string& state = "") {
    wait_for_screen(screen_class);
    checker.check_pages(screen_class + state);
  }

  /// Checks a game at this moment, without waiting for its banners to go.
  void check_game(const std::string& state) {
    driver.advance_time(400ms, 100ms);
    checker.check_screen("Game-" + state);
  }

  void check_sample(const std::string& name, std::function<void(ui::DrawContext&)> draw) {
    driver.get_app().get_screen_stack().push_screen(std::make_unique<SampleScreen>(std::move(draw)));
    check("SampleScreen", "-" + name);
  }

  void check_message(const app::DialogContent& content) {
    check_sample("message", [content](ui::DrawContext& context) {
      app::draw_message(context, content, std::array{ui::Button{tr("OK")}});
    });
  }

  /// Moves the focus through the widgets, and checks the screen whenever it has new text.
  void check_each_focus(const std::string& screen_class, const std::string& state) {
    constexpr int kMaxWidgetCount = 32;
    std::set<std::string> screen_texts;
    for (int index = 0; index < kMaxWidgetCount; ++index) {
      if (screen_texts.insert(driver.get_screen_text()).second) {
        check(screen_class, std::format("{}-{}", state, index));
      }
      driver.press_key("Tab");
    }
  }

  /// Checks the summary of each level, for which it needs `earn_all_stars`.
  void check_level_select(const std::string& game_id, int chapter_count) {
    driver.press_keys(Arguments(chapter_count, "U"));
    for (int index = 0; index < chapter_count; ++index) {
      check_each_focus("LevelSelectScreen", std::format("-{}-{}", game_id, index));
      driver.press_key("Y");
    }
  }

  /// Makes the instructions refer to the mouse.
  void move_mouse() { driver.send_input(PointerInput{PointerInput::Phase::move, {1, 1}}); }

  void click_and_check(const std::string& label, const std::string& screen_class) {
    driver.click(label);
    check(screen_class, "-" + label);
  }

  void earn_all_stars(const std::string& game_id, int level_count) const {
    for (int level_number = 1; level_number <= level_count; ++level_number) {
      record_level_stars(driver.get_progress(game_id), level_number, kMaxStarCount);
    }
  }

  /// Stores a game in progress that was last played `time_offset` after the current time.
  void save_game(const std::string& game_id, const games::GameConfig& config, std::string state,
                 std::chrono::seconds time_offset = {}) const {
    storage::SavedGameWriter{driver.get_store(),
                             {game_id, config.get_slot_key(), config.get_variant_key(), write_json(config).dump()}}
        .save_state(std::move(state), {.score = 14'236, .is_started = true},
                    driver.platform_services.current_time.utc + time_offset);
  }

  void finish_run(Duration bot_duration) {
    runner::BotInputDriver{driver}.play_for(bot_duration);
    runner::skip_first_run_aid(driver);
    while (!driver.get_status().is_over) {
      driver.advance_time(1s, 100ms);
    }
  }

  TempDirectory home;
  HeadlessDriver driver;
  LayoutChecker checker{driver};

 private:
  /// Lets animations and toasts end. A menu must then let the program sleep; the daily par takes real time.
  void wait_for_screen(const std::string& screen_class) {
    EXPECT_TRUE(wait_until([&] {
      driver.advance_time(15s, 200ms);
      return driver.is_idle() || screen_class == "ResultScreen" || screen_class == "BusyDialog";
    })) << screen_class;
    const ui::Screen& screen = driver.get_app().get_screen_stack().get_top_screen();
    if (!std::string_view{typeid(screen).name()}.contains(screen_class)) {
      throw std::runtime_error(std::format("expected {}; the screen has:\n{}", screen_class, driver.get_screen_text()));
    }
  }
};

/// Supplies a long name for each argument of the message.
LocalisedText make_sample_message(const std::string& message_id) {
  return LocalisedText::from_message_id(message_id, std::vector(3, tr("The Postman")));
}

TEST(ScreenCoverageTest, LayoutTestChecksEveryScreenClass) {
  const std::string test_source = read_file(BROLLY_TESTS "/app/screen_layout_test.cpp", 1 << 20);
  std::vector<std::string> names = list_screen_classes();
  // The base class of the views that a GameScreen shows.
  ASSERT_EQ(std::erase(names, "GameView"), 1);
  for (const std::string& name : names) {
    EXPECT_TRUE(test_source.contains('"' + name + '"')) << "ScreenLayoutTest must check " << name;
  }
}

// The layout checker does not require artwork to grow with larger text, so each use of it is listed with its reason.
TEST(ScreenCoverageTest, OnlyTheListedTextsAreExemptFromLargerText) {
  EXPECT_THAT(list_occurrence_paths(".is_artwork = true"),
              testing::UnorderedElementsAreArray({
                  // Logos.
                  "app/screens/launcher_screen.cpp",
                  "games/runner/renderer/start_overlay.cpp",
                  "ui/hud.cpp",
                  // Parts of a picture: mode pictures, the finish line, burrow numbers and score effects.
                  "ui/picture_frame.cpp",
                  "games/runner/renderer/finish_renderer.cpp",
                  "games/match3/renderer/terrain_renderer.cpp",
                  "games/match3/renderer/visual_effects.cpp",
                  "games/match3/renderer/visual_effects.cpp",
                  // Numbers that fill their tiles: tiles and their labels, goal markers, level nodes and the countdown.
                  "games/twenty48/renderer/tile_renderer.cpp",
                  "games/twenty48/renderer/tile_renderer.cpp",
                  "games/twenty48/renderer/puzzle_renderer.cpp",
                  "games/api/level_select_screen.cpp",
                  "ui/countdown.cpp",
                  // These are enlarged only as far as they fit: headlines across the board, medal scores, and the names
                  // that players give levels.
                  "games/twenty48/renderer/win_effects.cpp",
                  "games/match3/renderer/banner.cpp",

                  "app/screens/medal_track.cpp",
                  "app/screens/recent_games_screen.cpp",
                  "games/match3/renderer/layout_renderer.cpp",
              }));
}

TEST_F(ScreenLayoutTest, LauncherCalendarAndRecords) {
  check("LauncherScreen", "-new");
  checker.relaunch({"2048", "--mode", "daily"});
  twenty48::play_until_move(driver, 1000);
  check("ResultScreen", "-2048-daily");
  checker.relaunch({"match3", "--mode", "daily"});
  driver.press_key("J");
  match3::play_until_over(driver);
  check("ResultScreen", "-match3-daily");
  checker.relaunch({"runner", "--mode", "daily"});
  finish_run(3s);
  check("ResultScreen", "-runner-daily");
  checker.relaunch({});
  check("LauncherScreen");
  driver.press_key("C");
  check("DailyScreen");
  driver.press_keys({"Escape", "B"});
  check_pages("RecordsScreen");
  for (const char* tab : {"Zoo Swap", "Rooftop Rush", "Achievements"}) {
    driver.click(tab);
    check_pages("RecordsScreen", tab);
  }
}

TEST_F(ScreenLayoutTest, RecordsWithLargeValues) {
  driver.get_store().write([](storage::Connection& connection) {
    connection.get_database().exec(R"sql(
      INSERT INTO games (game, slot, variant, setup, state, score, begun, ranked, played_at) VALUES
        ('2048', 'classic/4', 'classic/4', '{}', '{}', 388888, 1, 1, 1803800000),
        ('match3', 'levels/88', 'levels/88', '{}', NULL, 88888, 1, 1, 1803800000);
      INSERT INTO records SELECT game, variant, 8888, 8888, 88888888, score, score, score FROM games;
      INSERT INTO counters VALUES ('2048', 'play_ms/classic', 888888888);
    )sql");
  });
  driver.press_key("B");
  check_pages("RecordsScreen", "-2048");
  driver.click("Zoo Swap");
  check_pages("RecordsScreen", "-match3");
}

TEST_F(ScreenLayoutTest, EveryAchievement) {
  driver.press_key("B");
  driver.click("Achievements");
  driver.resize({480, 480});
  // More than the widgets of any page, so that the focus visits each picture.
  constexpr int kTabCount = 30;
  for (int page_index = 0; page_index < 4; ++page_index) {
    for (int count = 0; count < kTabCount; ++count) {
      driver.press_key("Tab");
      checker.check_screen("Achievement");
    }
    driver.send_input(Scroll{1});
  }
}

TEST_F(ScreenLayoutTest, Challenges) {
  const games::GameRegistry registry = games::make_game_registry(BROLLY_ASSETS);
  const auto open_challenge = [&](std::size_t game_index, games::GameConfig config) {
    config.has_fixed_seed = true;
    config.challenge = games::GameOutcome{.score = 12'345, .is_assisted = true};
    checker.relaunch({"--code", encode_game_code(registry.at(game_index)->get_info(), config)});
    check_game("challenge-" + config.mode);
  };
  const Date tomorrow = driver.platform_services.get_current_time().get_date() + std::chrono::days{1};
  open_challenge(0, {.mode = "daily", .date = tomorrow});
  twenty48::play_until_move(driver, 1000);
  check("ResultScreen", "-2048-challenge");
  open_challenge(1, {.mode = "levels", .level = 1});
  match3::play_until_over(driver);
  check("ResultScreen", "-match3-challenge");
  open_challenge(2, {.mode = "stages", .level = 1});
  finish_run(3s);
  check("ResultScreen", "-runner-challenge");
}

TEST_F(ScreenLayoutTest, SettingsAndProfiles) {
  driver.press_key("O");
  check_pages("SettingsScreen");
  click_and_check("Language", "LanguageScreen");
  driver.press_key("Escape");
  driver.click("Keys");
  driver.press_keys({"Return", "Backspace", "Return", "Space", "Return"});
  check_pages("KeyBindingsScreen");
  driver.press_keys({"Right Shift", "Escape"});
  driver.click("Your progress");
  check_pages("ProgressScreen");
  click_and_check("Import", "ImportScreen");
  driver.press_key("Escape");
  click_and_check("Export", "MessageDialog");
  driver.press_key("Escape");
  click_and_check("Import", "ImportScreen");
  driver.press_key("Escape");
  driver.click("Reset");
  check_pages("ResetScreen");
  click_and_check("Rooftop Rush", "MessageDialog");
  click_and_check("Reset", "MessageDialog");

  checker.relaunch({});
  driver.press_key("P");
  check("ProfilesScreen");
  click_and_check("Add player", "TextEntryDialog");
  driver.send_input(TextInput{"Александра"});
  driver.press_key("Return");
  check("ProfileEditorDialog");
  driver.click("OK");
  checker.relaunch({});
  check("LauncherScreen", "-profile");
  driver.press_key("P");
  check("ProfilesScreen", "-two");
}

TEST_F(ScreenLayoutTest, DialogsAndToasts) {
  app::ScreenStack& stack = driver.get_app().get_screen_stack();
  stack.push_screen(std::make_unique<app::BusyDialog>(tr("Restoring")));
  check("BusyDialog");
  for (const std::vector<std::string>& message_ids : list_statement_messages("show_toast(")) {
    for (const std::string& message_id : message_ids) {
      driver.get_app().get_context().toasts.show_toast(make_sample_message(message_id), "check");
      driver.advance_time(500ms, 100ms);
      checker.check_screen("Toast");
      driver.advance_time(5s, 200ms);
    }
  }
  for (const char* marker : {"DialogContent{", "message_ = {", "make_failure_message(", "show_message(",
                             "prompt_for_confirmation(", "<MessageDialog>("}) {
    for (const std::vector<std::string>& message_ids : list_statement_messages(marker)) {
      for (std::size_t index = 0; index + 1 < message_ids.size(); index += 2) {
        check_message({make_sample_message(message_ids[index]), make_sample_message(message_ids[index + 1]),
                       "/home/ann/brolly.db"});
      }
    }
  }

  driver.quit();
  const ReadOnlyDirectory read_only{driver.get_data_directory()};
  checker.relaunch({"2048"});
  twenty48::play_until_move(driver, 6);
  driver.send_input(SystemEvent::quit);
  checker.check_screen("Unsaved");
  check("QuitDialog");
  click_and_check("Save elsewhere", "QuitDialog");
}

TEST_F(ScreenLayoutTest, EveryModeWithItsMenusAndTutorial) {
  for (const auto& definition : games::make_game_registry(BROLLY_ASSETS)) {
    const games::GameInfo& info = definition->get_info();
    for (const games::ModeInfo& mode : info.modes) {
      for (std::size_t index = 0; index < std::max<std::size_t>(1, mode.options.size()); ++index) {
        Arguments arguments{info.id, "--mode", mode.id};
        if (index > 0) {
          arguments.insert(arguments.end(), {"--option", mode.options[index].id});
        }
        const std::string name = std::format("{}-{}{}", info.id, mode.id, index);
        checker.relaunch(arguments);
        check_game(name + "-start");
        move_mouse();
        check_game(name + "-mouse");
        driver.press_keys({"Down", "Space", "Right"});
        check_game(name);
      }
      driver.press_key("P");
      check("PauseMenuScreen", std::format("-{}-{}", info.id, mode.id));
    }
    driver.press_key("F1");
    check_pages("TutorialScreen", "-" + info.id);
    move_mouse();
    check_pages("TutorialScreen", "-mouse-" + info.id);
    driver.press_keys({"Escape", "N"});
    check_pages("ModeMenuScreen", "-" + info.id);
    driver.press_key("Escape");
    driver.click("Recent games");
    check_pages("RecentGamesScreen", "-" + info.id);
  }
}

TEST_F(ScreenLayoutTest, ModeMenusWithSavedGamesAndOptions) {
  driver.get_progress("runner").update_counter_max("district/market", 1);
  driver.get_progress("match3").update_counter_max("rivals/regular", 1);
  for (const auto& definition : games::make_game_registry(BROLLY_ASSETS)) {
    const games::GameInfo& info = definition->get_info();
    checker.relaunch({info.id});
    driver.press_key("N");
    for (const games::ModeInfo& mode : info.modes) {
      if (!mode.options.empty()) {
        click_and_check(mode.title.to_english(), "ModeMenuScreen");
        driver.press_key("Escape");
      }
    }
    driver.press_key("Escape");
    for (const games::ModeInfo& mode : info.modes) {
      const games::GameConfig config =
          games::resolve_config(*definition, {.mode = mode.id}, {}, driver.platform_services.current_time.get_date());
      games::InMemoryGameStorage game_storage;
      save_game(info.id, config, definition->create_instance(config, game_storage)->serialise_state().dump());
    }
    driver.press_key("N");
    check("ModeMenuScreen", "-saved-" + info.id);
    driver.click("Recent games");
    check_pages("RecentGamesScreen", "-saved-" + info.id);
  }
}

TEST_F(ScreenLayoutTest, EveryLevelWithItsNameAndTip) {
  for (const auto& definition : games::make_game_registry(BROLLY_ASSETS)) {
    const games::GameInfo& info = definition->get_info();
    const auto mode = std::ranges::max_element(info.modes, {}, &games::ModeInfo::level_count);
    checker.relaunch({});
    earn_all_stars(info.id, mode->level_count);
    driver.advance_time(20s, 200ms);
    auto& controllers = driver.get_app().get_context().game_controllers;
    const auto controller = std::ranges::find(controllers, info.id, [](auto& game) { return game.get_info().id; });
    for (int level_number = 1; level_number <= mode->level_count; ++level_number) {
      controller->open_game({.mode = mode->id, .level = level_number});
      check_game(std::format("{}-level{:02}", info.id, level_number));
    }
    check("GameScreen", "-" + info.id);
  }
}

TEST_F(ScreenLayoutTest, Twenty48Screens) {
  checker.relaunch(twenty48::make_board_arguments(twenty48::kWinningBoard));
  driver.press_key("Left");
  check_game("2048-win");
  checker.relaunch({"2048", "--seed", "2"});
  twenty48::play_until_move(driver, 30);
  driver.press_key("H");
  check("MessageDialog", "-assist");
  driver.press_key("H");
  for (int hint_index = 0; hint_index < 6; ++hint_index) {
    check("GameScreen", std::format("-hint{}", hint_index));
    twenty48::play_until_move(driver, 40 + 7 * hint_index);
    driver.press_key("H");
  }
  driver.press_key("T");
  check_game("2048-autoplay");
  checker.relaunch({"2048", "--seed", "3"});
  twenty48::play_until_move(driver, 1000);
  check("ResultScreen", "-2048");
  driver.click("Review");
  check_game("2048-review-progress");
  for (int move_index = 0; move_index < 12; ++move_index) {
    check("ReviewScreen", std::format("-{}", move_index));
    driver.press_key("Left");
  }

  checker.relaunch({"2048", "--mode", "sprint"});
  twenty48::play_until_move(driver, 1000);
  check("ResultScreen", "-sprint");
  driver.press_key("N");
  click_and_check("Best times", "BestTimesScreen");

  checker.relaunch({"2048", "--level", "1"});
  const std::vector<twenty48::Solution> solutions = twenty48::solve_puzzle(twenty48::read_state(driver)).solutions;
  for (const Direction direction : solutions.at(0)) {
    twenty48::press_direction(driver, direction);
  }
  check("ResultScreen", "-puzzle");
  driver.press_keys({"Return", "H"});
  check("MessageDialog", "-puzzle-hint");
  click_and_check("Hint", "GameScreen");
  driver.click("Puzzles");
  earn_all_stars("2048", twenty48::kPuzzleCount);
  check_level_select("2048", twenty48::kPuzzleChapterCount);
}

TEST_F(ScreenLayoutTest, ZooSwapScreens) {
  for (const char* mode : {"levels", "endless", "versus"}) {
    checker.relaunch({"match3", "--mode", mode});
    driver.press_key("J");
    for (int swap_index = 0; swap_index < 40 && match3::play_bot_swap(driver); ++swap_index) {
    }
    driver.advance_time(15s, 200ms);
    checker.check_screen(std::format("Played-{}", mode));
  }
  checker.relaunch({"match3", "--mode", "blitz"});
  driver.press_key("J");
  driver.press_keys(match3::make_swap_keys(match3::find_best_swap(match3::read_state(driver)).value(),
                                           match3::read_state(driver).board));
  check_game("blitz-combo");
  driver.advance_time(70s, 200ms);
  check("ResultScreen", "-blitz");

  checker.relaunch({"match3", "--level", "2"});
  driver.press_key("J");
  for (const char* booster : {"net", "swap", "shuffle", "moves"}) {
    driver.press_key("Tab");
    check("GameScreen", std::format("-{}", booster));
  }
  driver.press_key("Escape");
  driver.click("Map");
  earn_all_stars("match3", match3::kLevelCount);
  check_level_select("match3", match3::kWorldCount);

  checker.relaunch({"match3"});
  driver.press_key("N");
  click_and_check("Build zoo", "ZooScreen");
  driver.press_key("Return");
  for (int world_index = 0; world_index < match3::kWorldCount; ++world_index) {
    for (int round_index = 0; round_index < 4; ++round_index) {
      check("EnclosureScreen", std::format("-{}-{}", world_index, round_index));
      for (const match3::ZooCategory category : match3::kZooCategories) {
        match3::build_next_zoo_step(driver.get_progress("match3"), world_index, category);
      }
    }
    driver.press_key("Y");
  }
}

TEST_F(ScreenLayoutTest, ZooSwapLossAndEditor) {
  earn_all_stars("match3", match3::kLevelCount);
  // The bot soon loses one of the last levels.
  int level_number = match3::kLevelCount;
  do {
    checker.relaunch({"match3", "--level", std::to_string(level_number--)});
    driver.press_key("J");
    while (match3::play_bot_swap(driver)) {
    }
  } while (!match3::is_awaiting_extra_moves(match3::read_state(driver)));
  check("ExtraMovesScreen");
  driver.press_key("Escape");
  check("ResultScreen", "-loss");

  checker.relaunch({"match3"});
  driver.press_key("N");
  click_and_check("My levels", "MyLevelsScreen");
  click_and_check("New level", "LevelEditorScreen");
  for (const char* tab : {"Goals", "Share", "Setup"}) {
    click_and_check(tab, "LevelEditorScreen");
  }
  click_and_check("Name", "TextEntryDialog");
  driver.send_input(TextInput{"Ров"});
  driver.press_key("Return");
  driver.click("Paint");
  for (int brush_index = 0; brush_index < 36; ++brush_index) {
    driver.press_key("T");
    checker.check_screen(std::format("Brush{}", brush_index));
  }
  driver.press_keys(Arguments(36, "H"));
  driver.press_keys({"H", "H", "H", "Space", "Right", "Space", "Right", "Space"});
  check("LevelEditorScreen", "-problem");
  driver.press_key("Escape");
  check("MyLevelsScreen");
}

TEST_F(ScreenLayoutTest, RooftopRushScreens) {
  checker.relaunch({"runner"});
  runner::BotInputDriver{driver}.play_for(1s);
  for (int index = 0; index < 8; ++index) {
    checker.check_screen(std::format("Run-{}", index));
    runner::BotInputDriver{driver}.play_for(1500ms);
  }
  finish_run(0s);
  check("ResultScreen", "-runner");
  driver.press_key("T");
  check("RaceScreen");
  driver.click("The Captain");
  runner::BotInputDriver{driver}.play_for(4s);
  checker.check_screen("Run-race");
  finish_run(0s);
  check("ResultScreen", "-race");

  checker.relaunch({"runner", "--mode", "stages"});
  finish_run(80s);
  check("ResultScreen", "-stage");
  driver.press_key("H");
  earn_all_stars("runner", runner::kStageCount);
  check_level_select("runner", runner::kDistrictCount);

  checker.relaunch({"runner", "--mode", "endless"});
  driver.press_keys({"N", "T"});
  check("RaceScreen", "-menu");
  driver.press_keys({"Escape", "H"});
  for (int tab_index = 0; tab_index < 4; ++tab_index) {
    check_each_focus("ShopScreen", std::format("-{}", tab_index));
    driver.press_key("Y");
  }
}

TEST_F(ScreenLayoutTest, EveryCrashTitle) {
  checker.relaunch({"runner"});
  finish_run(0s);
  auto state = read_json<runner::InstanceState>(driver.get_state());
  const games::GameConfig config = driver.get_app().get_screen_stack().find_screen<app::GameScreen>()->get_config();
  std::set<std::string> screen_texts;
  constexpr int kCauseCount = std::to_underlying(runner::DeathCause::balloon);
  for (int index = 1; index <= kCauseCount; ++index) {
    checker.relaunch({});
    state.game.player.death_cause = static_cast<runner::DeathCause>(index);
    save_game("runner", config, write_json(state).dump(), std::chrono::seconds{index});
    checker.relaunch({"runner"});
    check("ResultScreen", std::format("-crash{}", index));
    screen_texts.insert(driver.get_screen_text());
  }
  EXPECT_EQ(screen_texts.size(), kCauseCount);
}

TEST_F(ScreenLayoutTest, EveryZooSwapBanner) {
  using match3::Notification;
  using match3::NotificationKind;
  checker.relaunch({"match3", "--mode", "versus"});
  match3::GameState state = match3::read_state(driver);
  match3::HudModel model{state};
  std::set<std::string> screen_texts;
  const auto check_banner = [&](match3::Banner banner) {
    banner.advance(500ms);
    const auto draw = [banner, board = state.board](ui::DrawContext& context) {
      const Rect board_area = ui::draw_hud(context, {.has_panel = true}).board;
      banner.draw(context.canvas, match3::compute_board_layout(context.canvas, board_area, board), false);
    };
    check_sample("banner", draw);
    screen_texts.insert(driver.get_screen_text());
  };
  const auto check_event = [&](const match3::Event& event) {
    match3::Banner banner;
    banner.apply_event(event, state, model);
    check_banner(banner);
  };
  for (const match3::Mode mode : {match3::Mode::levels, match3::Mode::blitz, match3::Mode::endless}) {
    state.mode = mode;
    check_event(Notification{NotificationKind::finale_started});
  }
  model.versus.rival_skill.reset();
  for (const NotificationKind kind :
       {NotificationKind::fever_started, NotificationKind::extra_turn_earned, NotificationKind::turn_passed}) {
    check_event(Notification{kind});
  }
  for (const int step_number : {4, 6, 8}) {
    check_event(match3::CascadeStepStarted{step_number});
  }
  check_event(match3::BoardShuffled{state.board});
  check_event(match3::BoosterUsed{match3::Booster::extra_moves});
  model.world_transition = Tween{1s};
  for (model.stage = 2; model.stage <= 2 * match3::kWorldCount; ++model.stage) {
    check_event(Notification{NotificationKind::stage_cleared});
  }
  state.is_relaxed = true;
  model.stage = match3::kOwlStage;
  check_event(Notification{NotificationKind::stage_cleared});
  for (const match3::Booster booster : match3::kBoosters) {
    match3::Banner banner;
    banner.show_content(
        {match3::get_booster_name(booster), tr("Booster earned!"), ui::kTeal, match3::get_booster_svg_name(booster)});
    check_banner(banner);
  }
  for (const std::string& message_id : list_file_messages("games/match3/renderer/banner.cpp")) {
    const std::string_view last_word = std::string_view{message_id}.substr(message_id.find_last_of(" }") + 1);
    EXPECT_THAT(screen_texts, testing::Contains(testing::HasSubstr(last_word))) << "no banner has " << message_id;
  }
}

TEST_F(ScreenLayoutTest, EveryCoachSentence) {
  checker.relaunch({"2048"});
  twenty48::EvaluatedMove move{.entry = {.state = twenty48::read_state(driver)}};
  for (int index = 0; index <= std::to_underlying(twenty48::ReasonKind::is_only_move); ++index) {
    move.reason = {static_cast<twenty48::ReasonKind>(index), Direction::left, Direction::right, twenty48::Tile{11}};
    check_sample(std::format("hint{}", index), [move](ui::DrawContext& context) {
      const ui::Hud hud{.stats = std::vector<ui::HudStat>(2), .buttons = std::vector<ui::Button>(6), .has_panel = true};
      twenty48::draw_hint_panel(context, ui::draw_hud(context, hud), {&move}, 1);
    });
    check_sample(std::format("review{}", index), [move, index](ui::DrawContext& context) {
      const auto layout =
          twenty48::compute_review_layout(ui::begin_page(context, {}, {}), true, context.canvas.get_text_scale());
      const auto habit =
          static_cast<twenty48::Habit>(index % (std::to_underlying(twenty48::Habit::crowding_board) + 1));
      twenty48::draw_comment_card(context, layout.comment, move.entry.state, &move, true);
      twenty48::draw_summary_card(context, layout.summary, {}, twenty48::HabitCost{habit, 12});
    });
  }
}

TEST_F(ScreenLayoutTest, EveryPromptAndProblem) {
  for (const std::string& message_id : list_file_messages("games/runner/renderer/tutorial_prompt.cpp")) {
    check_sample("prompt", [message_id](ui::DrawContext& context) {
      const Rect row = context.canvas.get_bounds().inset(20).cut_top(runner::kPromptHeight);
      runner::draw_prompt(context.canvas, row, make_sample_message(message_id), kWhite);
    });
  }
  for (const std::string& message_id : list_file_messages("games/match3/rules/level_problem.cpp")) {
    check_sample("problem", [message_id](ui::DrawContext& context) {
      match3::draw_editor(context, match3::make_blank_level(),
                          {.problem = {{.message = make_sample_message(message_id)}}}, {}, {});
    });
  }
  storage::SaveError error{.kind = storage::SaveError::Kind::corrupt, .path = "/home/ann/brolly.db"};
  check_message(app::make_recovery_message(error, 0s));
  error.lost_data = {storage::DataKind::games,    storage::DataKind::steps,   storage::DataKind::records,
                     storage::DataKind::counters, storage::DataKind::strings, storage::DataKind::daily_results};
  check_message(app::make_recovery_message(error, 0s));
  error.snapshot_time = driver.platform_services.current_time.utc;
  check_message(app::make_recovery_message(error, 0s));
}

TEST_F(ScreenLayoutTest, EveryMission) {
  // A beginner is not shown missions at the start.
  driver.get_progress("runner").update_counter_max("learnt/umbrella", 1);
  const std::vector<runner::Mission> missions =
      runner::parse_missions(read_file(BROLLY_ASSETS "/runner/missions.txt", runner::kMaxMissionFileBytes));
  for (const auto [index, mission] : std::views::enumerate(missions)) {
    if (index % runner::kMaxActiveMissionCount == 0) {
      checker.relaunch({"runner"});
      check_game(std::format("mission{:03}", index));
      driver.press_key("P");
      check("PauseMenuScreen", std::format("-mission{:03}", index));
    }
    driver.get_progress("runner").update_counter_max(mission.get_counter_key(), mission.goal);
  }
}

}  // namespace
}  // namespace brolly::test
