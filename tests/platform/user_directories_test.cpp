#include <SDL.h>
#include <gtest/gtest.h>

#include <fstream>

#include "platform/system.hpp"
#include "support/temp_directory.hpp"

namespace brolly::platform {
namespace {

TEST(UserDirectoriesTest, UsesTheDesktopsTranslatedNames) {
  const test::TempDirectory config_directory;
  SDL_setenv("XDG_CONFIG_HOME", config_directory.get_path().c_str(), 1);
  EXPECT_EQ(get_user_directories().documents, get_home_directory() / "Documents");

  std::ofstream{config_directory / "user-dirs.dirs"} << "# XDG_DOCUMENTS_DIR=\"/comment\"\n"
                                                        "XDG_DOCUMENTS_DIR=\"$HOME/文档\"\n"
                                                        "XDG_DOWNLOAD_DIR=\"/media/my downloads\"\n";
  EXPECT_EQ(get_user_directories().documents, get_home_directory() / "文档");
  EXPECT_EQ(get_user_directories().downloads, "/media/my downloads");
}

}  // namespace
}  // namespace brolly::platform
