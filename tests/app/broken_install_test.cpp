#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <iostream>
#include <optional>
#include <sstream>

#include "games/game_registry.hpp"
#include "render/rasteriser.hpp"
#include "support/asset_faults.hpp"
#include "support/headless_driver.hpp"

namespace brolly::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class BrokenInstallTest : public testing::TestWithParam<FileFault> {
 public:
  BrokenInstallTest() : original_stderr_buffer_(std::cerr.rdbuf(error_output.rdbuf())) {
    for (std::filesystem::path& path : installation.font_paths) {
      assets.add_link(path, path.filename());
      path = assets / path.filename();
    }
  }
  ~BrokenInstallTest() override { std::cerr.rdbuf(original_stderr_buffer_); }

  /// Every launch uses the same save.
  HeadlessDriver& launch_app(Arguments arguments) {
    arguments.insert(arguments.end(), {"--data-dir", data_directory.get_path(), "--window", "640x480"});
    return driver.emplace(arguments, FakePlatformServices{}, installation);
  }

  [[nodiscard]] int count_reports(const std::string& name) const {
    return static_cast<int>(std::ranges::count_if(
        error_output.view() | std::views::split('\n'),
        [path = (assets / name).string()](auto line) { return std::string_view{line}.contains(path); }));
  }

  void expect_single_report(const std::string& name) {
    EXPECT_TRUE(driver->wait_for_text("Missing or damaged: " + std::filesystem::path{name}.filename().string()))
        << driver->get_screen_text();
    EXPECT_EQ(count_reports(name), 1) << error_output.str();
  }

  /// Paints the launcher, the menus, and every mode of every game with its pause menu and tutorial.
  void visit_every_screen(const Arguments& options = {}) {
    const auto paint_after_keys = [&](const Arguments& keys) {
      driver->press_keys(keys);
      driver->advance_time(300ms, 100ms);
      driver->render_pixels();
    };
    launch_app(options);
    for (const Arguments& keys : {Arguments{}, {"C"}, {"Escape", "B"}, {"Escape", "O"}}) {
      paint_after_keys(keys);
    }
    for (const auto& definition : games::make_game_registry(assets.get_path())) {
      for (const games::ModeInfo& mode : definition->get_info().modes) {
        Arguments arguments{definition->get_info().id, "--mode", mode.id};
        arguments.append_range(options);
        launch_app(arguments);
        paint_after_keys({"Down", "Space", "Right"});
        EXPECT_FALSE(driver->get_status().is_over) << mode.id;
      }
      for (const Arguments& keys : {Arguments{"P"}, {"F1"}, {"Escape", "N"}}) {
        paint_after_keys(keys);
      }
    }
  }

  std::ostringstream error_output;
  AssetsCopy assets;
  Installation installation{assets.get_path()};
  TempDirectory data_directory;
  std::optional<HeadlessDriver> driver;

 private:
  std::streambuf* original_stderr_buffer_;
};

TEST_P(BrokenInstallTest, PictureIsReportedOnceAndTheGamePlays) {
  assets.inject_fault("art/match3/tile.svg", GetParam());
  launch_app({"match3"});
  expect_single_report("art/match3/tile.svg");
  driver->resize({900, 700});
  driver->advance_time(10s);
  EXPECT_FALSE(driver->has_text("tile.svg"));
  EXPECT_EQ(count_reports("art/match3/tile.svg"), 1);
  EXPECT_TRUE(driver->has_text("Score"));
}

TEST_P(BrokenInstallTest, EveryScreenPaintsWithoutPicturesOrFonts) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator{BROLLY_ASSETS}) {
    if (entry.path().extension() == ".svg") {
      assets.inject_fault(entry.path().lexically_relative(BROLLY_ASSETS), GetParam());
    }
  }
  for (const std::filesystem::path& path : installation.font_paths) {
    assets.inject_fault(path.filename(), GetParam());
  }
  visit_every_screen({"--lang", "zh_CN"});
  EXPECT_GT(count_reports("art/match3/tile.svg"), 0);
  EXPECT_GT(count_reports("art/runner/body.svg"), 0);
}

TEST_P(BrokenInstallTest, MissionFileLeavesTheSavedDailyRunIntact) {
  launch_app({"runner", "--mode", "daily"}).press_key("Space");
  driver->advance_time(4s);
  driver->press_key("Space");
  driver->advance_time(200ms);
  const Json expected_distance = driver->get_state()["distance_m"];
  ASSERT_GT(expected_distance, 0);

  assets.inject_fault("runner/missions.txt", GetParam());
  EXPECT_EQ(launch_app({"runner", "--mode", "daily"}).get_state()["distance_m"], expected_distance);
  expect_single_report("runner/missions.txt");
  EXPECT_THAT(driver->get_screen_text(), Not(HasSubstr("A saved game was damaged")));

  assets.restore_files();
  installation.font_paths = render::get_installed_font_paths();
  EXPECT_EQ(launch_app({"runner", "--mode", "daily"}).get_state()["distance_m"], expected_distance);
  EXPECT_THAT(driver->get_screen_text(), Not(HasSubstr("Practice")));
}

TEST_P(BrokenInstallTest, LevelIsNamedAndTheArcadeStaysOpen) {
  assets.inject_fault("match3/levels/01.txt", GetParam());
  EXPECT_TRUE(launch_app({"match3", "--level", "1"}).has_text("The game cannot start"));
  expect_single_report("match3/levels/01.txt");
  driver->press_key("Escape");
  EXPECT_TRUE(driver->wait_for_text("Rooftop Rush"));
}

TEST_P(BrokenInstallTest, SavedLevelResumesAndTheMapOpensWithoutItsFile) {
  const Json expected_state = launch_app({"match3", "--level", "1"}).get_state();
  driver->quit();
  assets.inject_fault("match3/levels/01.txt", GetParam());
  EXPECT_EQ(launch_app({"match3"}).get_state(), expected_state);
  driver->click("Map");
  EXPECT_TRUE(driver->wait_for_text("Level 1 is missing or damaged")) << driver->get_screen_text();
  expect_single_report("match3/levels/01.txt");
}

TEST_P(BrokenInstallTest, NetworkIsNamedWhenTheCoachIsAsked) {
  assets.inject_fault("twenty48/coach.zst", GetParam());
  launch_app({"2048"}).press_keys({"H", "H"});
  expect_single_report("twenty48/coach.zst");
}

TEST_P(BrokenInstallTest, ChineseWithoutItsFontIsEnglish) {
  const std::string name = installation.font_paths.back().filename();
  assets.inject_fault(name, GetParam());
  EXPECT_TRUE(launch_app({"--lang", "zh_CN"}).has_text("Zoo Swap"));
  expect_single_report(name);
  EXPECT_TRUE(driver->wait_for_text("the text is in English"));
}

TEST_P(BrokenInstallTest, AnotherWeightSubstitutesForAFont) {
  const std::string name = installation.font_paths.front().filename();
  assets.inject_fault(name, GetParam());
  launch_app({});
  expect_single_report(name);
  render::FontCache fonts;
  fonts.set_font_paths(installation.font_paths);
  EXPECT_EQ(fonts.measure_width("Zoo", {20, render::FontWeight::medium}),
            fonts.measure_width("Zoo", {20, render::FontWeight::bold}));
}

INSTANTIATE_TEST_SUITE_P(All, BrokenInstallTest, testing::ValuesIn(kFileFaults));

TEST(InstalledAssetsTest, EveryPictureLoads) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator{BROLLY_ASSETS "/art"}) {
    if (entry.is_regular_file()) {
      EXPECT_NO_THROW(std::ignore = render::load_svg(entry.path())) << entry.path();
    }
  }
}

}  // namespace
}  // namespace brolly::test
