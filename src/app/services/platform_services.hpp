#pragma once

#include <string>
#include <vector>

#include "core/asset_error.hpp"
#include "core/date.hpp"
#include "core/random.hpp"
#include "core/sound.hpp"
#include "platform/audio_device.hpp"
#include "platform/user_directories.hpp"

namespace brolly::app {

/// The operating system services that the app uses, apart from drawing and storage. Tests substitute a fake.
class PlatformServices {
 public:
  virtual ~PlatformServices() = default;

  /// For dates only. Elapsed time comes from the main loop.
  [[nodiscard]] virtual ZonedTimestamp get_current_time() const = 0;
  [[nodiscard]] virtual Seed generate_seed() = 0;
  [[nodiscard]] virtual std::vector<std::string> get_preferred_languages() const = 0;
  [[nodiscard]] virtual platform::UserDirectories get_user_directories() const = 0;
  [[nodiscard]] virtual bool is_dark_theme_preferred() const = 0;

  virtual void copy_to_clipboard(const std::string& text) = 0;
  [[nodiscard]] virtual std::string read_clipboard() = 0;
  virtual void enable_text_input(bool is_enabled) = 0;
  virtual void set_fullscreen(bool is_fullscreen) = 0;
  virtual void set_audio_config(const platform::AudioConfig& audio_config) = 0;
  virtual void play_sound(Sound sound) = 0;
  /// Returns the sound files that have failed to load since the previous call.
  [[nodiscard]] virtual std::vector<AssetError> drain_asset_errors() { return {}; }
};

}  // namespace brolly::app
