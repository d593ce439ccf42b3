// Share codes and dropped text files in the window.

#include <gmock/gmock.h>

#include <fstream>

#include "app/app.hpp"
#include "app/services/export_files.hpp"
#include "core/files.hpp"
#include "support/headless_driver.hpp"
#include "support/process.hpp"

namespace brolly::test {
namespace {

std::string print_code(Arguments arguments) {
  arguments.insert(arguments.begin(), {BROLLY_PROGRAM, "code"});
  Process process{arguments};
  EXPECT_EQ(process.wait_for_exit(), 0);
  return process.read_stdout();
}

void paste_text(HeadlessDriver& driver, const std::string& text) {
  driver.platform_services.clipboard = text;
  driver.send_input(KeyDown{.key = {"V"}, .has_control = true});
}

void drop_text_file(HeadlessDriver& driver, const std::string& contents) {
  const TempDirectory directory;
  std::ofstream{directory / "shared.TXT"} << contents;
  driver.get_app().drop_files({directory / "shared.TXT"});
  driver.get_app().wait_for_reads();
}

TEST(GameShareTest, CodeOpensTheSameDealByPasteDropAndOption) {
  const Json expected = HeadlessDriver{{"2048", "--size", "5", "--seed", "77"}}.get_state();
  const std::string code = print_code({"2048", "--size", "5", "--seed", "77"});
  EXPECT_EQ(HeadlessDriver({"--code", code}).get_state(), expected);

  HeadlessDriver driver{{"match3"}};
  paste_text(driver, "Beat this: " + code);
  EXPECT_EQ(driver.get_state(), expected);
  driver.relaunch();
  drop_text_file(driver, code);
  EXPECT_EQ(driver.get_state(), expected);
}

TEST(GameShareTest, InvalidCodeNamesItsCauseAndKeepsTheOpenGame) {
  HeadlessDriver driver{{"2048"}};
  const Json expected = driver.get_state();
  paste_text(driver, "a shopping list");
  EXPECT_TRUE(driver.has_text("There is no code on the clipboard"));
  paste_text(driver, print_code({"2048"}).substr(0, 25));
  EXPECT_TRUE(driver.has_text("cut short"));
  EXPECT_EQ(driver.get_state(), expected);
}

TEST(GameShareTest, DroppedLevelFileOpensOrNamesItsFault) {
  HeadlessDriver driver;
  drop_text_file(driver, "moves: many\n");
  EXPECT_TRUE(driver.has_text("That file cannot be opened"));
  EXPECT_THAT(driver.get_screen_text(), testing::AllOf(testing::HasSubstr("2048:"), testing::HasSubstr("Swap:")));
  drop_text_file(driver, read_file(BROLLY_ASSETS "/match3/levels/01.txt", games::kMaxLevelFileBytes));
  EXPECT_EQ(driver.get_state().at("mode"), "levels");
  drop_text_file(driver, read_file(BROLLY_ASSETS "/twenty48/levels/01.txt", games::kMaxLevelFileBytes));
  EXPECT_EQ(driver.get_state().at("mode"), "puzzles");
}

TEST(GameShareTest, CodeExcludesOtherGameOptionsAndOtherGames) {
  const std::string code = print_code({"2048"});
  for (const auto& [arguments, cause] :
       {std::pair{Arguments{BROLLY_PROGRAM, "sim", "match3", "--code", code}, "is for 2048"},
        std::pair{Arguments{BROLLY_PROGRAM, "bot", "--code", code, "--size", "5"}, "not both"}}) {
    Process process{arguments};
    EXPECT_EQ(process.wait_for_exit(), 2);
    EXPECT_THAT(process.read_stderr(), testing::HasSubstr(cause));
  }
}

TEST(GameShareTest, ExportedFileStaysInItsDirectoryAndReplacesNothing) {
  const TempDirectory directory;
  EXPECT_EQ(app::write_new_text_file({directory.get_path()}, "../../Big {} 动物园!", "a"),
            directory / "brolly-big-动物园.txt");
  EXPECT_EQ(app::write_new_text_file({directory.get_path()}, "big 动物园", "b"), directory / "brolly-big-动物园-2.txt");
  EXPECT_EQ(read_file(directory / "brolly-big-动物园.txt", 10), "a");
}

}  // namespace
}  // namespace brolly::test
