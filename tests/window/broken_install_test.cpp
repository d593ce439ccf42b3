#include <gmock/gmock.h>

#include <filesystem>

#include "support/asset_faults.hpp"
#include "support/xvfb_driver.hpp"

namespace brolly::test {
namespace {

TEST(BrokenInstallWindowTest, RunsWithoutItsIconSoundOrRequestedLevel) {
  const AssetsCopy assets;
  // The program finds the assets and the fonts beside its executable.
  const std::filesystem::path program_path = assets.get_path().parent_path() / "brolly";
  std::filesystem::copy_file(BROLLY_PROGRAM, program_path);
  std::filesystem::create_symlink(std::filesystem::path{BROLLY_PROGRAM}.replace_filename("fonts"),
                                  program_path.parent_path() / "fonts");
  const Arguments names{"art/app-icon.svg", "match3/levels/01.txt", "sound/ui/back.ogg"};
  for (const std::string& name : names) {
    assets.inject_fault(name, FileFault::missing);
  }
  XvfbDriver driver;
  driver.launch({"match3", "--level", "1"}, {}, program_path);
  driver.press_keys("Escape");
  for (const std::string& name : names) {
    EXPECT_TRUE(wait_until([&] { return driver.get_process().read_stderr().contains(name); })) << name;
  }
  driver.press_keys("ctrl+q");
  EXPECT_EQ(driver.get_process().wait_for_exit(), 0);
}

}  // namespace
}  // namespace brolly::test
