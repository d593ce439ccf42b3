#include "platform/audio_device.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <vector>

#include "support/asset_faults.hpp"
#include "support/process.hpp"

namespace brolly::platform {
namespace {

TEST(AudioDeviceTest, ClosesTheDeviceWhenBothVolumesAreZero) {
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
  AudioDevice audio{BROLLY_ASSETS "/sound"};
  audio.apply_config({"twenty48/music", 80, 80});
  audio.play_sound("ui/star", 7);
  EXPECT_TRUE(audio.is_open());
  audio.apply_config({"twenty48/music", 0, 0});
  audio.play_sound("ui/star", 0);
  EXPECT_FALSE(audio.is_open());
}

TEST(AudioDeviceTest, LeavesTheSubsystemUninitialisedIfThereIsNoDevice) {
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "no such driver", SDL_HINT_OVERRIDE);
  AudioDevice audio{BROLLY_ASSETS "/sound"};
  audio.apply_config({"twenty48/music", 80, 80});
  audio.play_sound("ui/star", 7);
  EXPECT_FALSE(audio.is_open());
  EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0);
}

TEST(AudioDeviceTest, ReopensADeviceThatDisappearsAndReturns) {
  // SDL's disk driver disconnects its device when a write fails, and cannot open one whose directory is missing.
  const test::TempDirectory directory;
  const std::filesystem::path output_path = directory / "device/output.raw";
  std::filesystem::create_directory(output_path.parent_path());
  std::filesystem::create_symlink("/dev/full", output_path);
  SDL_setenv("SDL_DISKAUDIOFILE", output_path.c_str(), 1);
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "disk", SDL_HINT_OVERRIDE);
  AudioDevice audio{BROLLY_ASSETS "/sound"};
  audio.apply_config({"twenty48/music", 80, 80});
  ASSERT_TRUE(test::wait_until([&] { return !audio.is_open(); }));
  std::filesystem::remove_all(output_path.parent_path());
  ASSERT_TRUE(test::wait_until([] { return SDL_WasInit(SDL_INIT_AUDIO) == 0; }));

  std::filesystem::create_directory(output_path.parent_path());
  EXPECT_TRUE(test::wait_until([&] {
    return std::filesystem::exists(output_path) &&
           std::ranges::any_of(read_file(output_path, 16 << 20), [](char byte) { return byte != 0; });
  }));
}

TEST(AudioDeviceTest, ReportsEachUnreadableSoundOnce) {
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
  for (const test::FileFault fault : test::kFileFaults) {
    const test::AssetsCopy assets;
    assets.inject_fault("sound/twenty48/music.ogg", fault);
    assets.inject_fault("sound/ui/star.ogg", fault);
    AudioDevice audio{assets / "sound"};
    audio.apply_config({"twenty48/music", 80, 80});
    for (const char* name : {"ui/star", "ui/back", "ui/star"}) {
      audio.play_sound(name, 7);
    }
    EXPECT_TRUE(audio.is_open());
    const std::vector<AssetError> errors = audio.drain_asset_errors();
    ASSERT_EQ(errors.size(), 2);
    EXPECT_EQ(errors[0].get_path(), assets / "sound/twenty48/music.ogg");
    EXPECT_EQ(errors[1].get_path(), assets / "sound/ui/star.ogg");
  }
}

TEST(AudioDeviceTest, LoadsEveryInstalledSound) {
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
  AudioDevice audio{BROLLY_ASSETS "/sound"};
  for (const auto& entry : std::filesystem::recursive_directory_iterator{BROLLY_ASSETS "/sound"}) {
    if (entry.path().extension() == ".ogg") {
      audio.apply_config({entry.path().lexically_relative(BROLLY_ASSETS "/sound").replace_extension(), 80, 80});
    }
  }
  EXPECT_TRUE(audio.is_open());
  for (const AssetError& error : audio.drain_asset_errors()) {
    ADD_FAILURE() << error.what();
  }
}

}  // namespace
}  // namespace brolly::platform
