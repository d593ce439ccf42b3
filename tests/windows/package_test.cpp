// The executables' headers and resources, and the installer.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/parsing.hpp"
#include "windows/wine_driver.hpp"

namespace brolly::test {
namespace {

using testing::HasSubstr;

std::string read_headers(const char* program) {
  return capture_output({"objdump", "--private-headers", WineDriver::get_program_directory() / program});
}

TEST(WindowsPackageTest, OnlyTheComProgramHasAConsole) {
  EXPECT_THAT(read_headers("brolly.exe"), HasSubstr("(Windows GUI)"));
  EXPECT_THAT(read_headers("brolly.com"), HasSubstr("(Windows CUI)"));
}

TEST(WindowsPackageTest, ImportsOnlySystemLibraries) {
  const std::string headers = to_lower_case(read_headers("brolly.exe"));
  Tokens imports = split(headers, '\n');
  std::erase_if(imports, [](std::string_view line) { return !line.starts_with("dll name: "); });
  EXPECT_THAT(imports, testing::Contains("dll name: kernel32.dll"));
  for (const std::string_view line : imports) {
    EXPECT_THAT(std::string{line},
                testing::MatchesRegex("dll name: (api-ms-win-crt-.*|advapi32|bcrypt|comctl32|dwmapi|gdi32|imm32|"
                                      "kernel32|ole32|oleaut32|setupapi|shell32|user32|version|winmm)\\.dll"));
  }
}

TEST(WindowsPackageTest, HasAnIconAVersionAndAManifest) {
  const auto read_resource = [](const std::string& type) {
    return capture_output(
        {"wrestool", "--extract", "--raw", "--type=" + type, WineDriver::get_program_directory() / "brolly.exe"});
  };
  EXPECT_THAT(read_resource("icon"), HasSubstr("PNG"));
  EXPECT_THAT(read_resource("24"), testing::AllOf(HasSubstr(">PerMonitorV2<"), HasSubstr(">UTF-8<")));
  // The strings are UTF-16.
  std::string version_information = read_resource("version");
  std::erase(version_information, '\0');
  const std::string version_line = capture_output({BROLLY_PROGRAM, "--version"});
  EXPECT_THAT(version_information, HasSubstr("ProductVersion" + std::string{split_tokens(version_line).back()}));
}

TEST(WindowsPackageTest, InstallsAndUninstallsSilentlyAndLeavesTheSave) {
  WineDriver wine;
  const std::filesystem::path directory = WineDriver::get_app_data_directory() / "../Local/Programs/Brolly Arcade";
  const std::filesystem::path shortcut_path =
      WineDriver::get_app_data_directory() / "Microsoft/Windows/Start Menu/Programs/Brolly Arcade.lnk";
  const auto is_registered = [&] {
    return wine.run({"reg", "query", R"(HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\BrollyArcade)"})
               .exit_status == 0;
  };
  ASSERT_EQ(wine.run({get_path_variable("BROLLY_WINDOWS_INSTALLER"), "/S"}).exit_status, 0);
  EXPECT_TRUE(exists(shortcut_path));
  EXPECT_TRUE(is_registered());

  wine.display.launch_command(wine.make_command({directory / "brolly.exe", "2048", "--seed", "1"}));
  wine.display.press_keys("Left Up");
  wine.quit();
  const Json state = wine.read_saved_state("2048");
  ASSERT_EQ(state.value("moves", 0), 2);

  // The uninstaller continues in a copy of itself.
  ASSERT_EQ(wine.run({directory / "Uninstall.exe", "/S"}).exit_status, 0);
  EXPECT_TRUE(wait_until([&] { return !is_registered(); }));
  EXPECT_FALSE(exists(directory));
  EXPECT_FALSE(exists(shortcut_path));
  EXPECT_EQ(wine.read_saved_state("2048"), state);
}

}  // namespace
}  // namespace brolly::test
