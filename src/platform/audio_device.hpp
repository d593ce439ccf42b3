#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "core/asset_error.hpp"
#include "core/worker.hpp"

namespace brolly::platform {

/// The music track and the volumes, in percent.
struct AudioConfig {
  /// The name of the track to loop; empty for none.
  std::string music;
  int music_volume = 0;
  int effects_volume = 0;
  bool operator==(const AudioConfig&) const = default;
};

/// Plays music and sound effects on a worker thread. The device is open only while sound is playing, and one that
/// disappears is reopened. If there is no device, calls have no effect.
class AudioDevice {
 public:
  explicit AudioDevice(std::filesystem::path sound_directory);
  ~AudioDevice();

  void apply_config(const AudioConfig& config);
  void play_sound(std::string name, int semitones);
  /// Waits for all earlier calls to complete, and returns whether the device is open.
  [[nodiscard]] bool is_open();
  /// Returns the sound files that have failed to load. Such a sound is silent.
  [[nodiscard]] std::vector<AssetError> drain_asset_errors() { return asset_errors_.drain_errors(); }

 private:
  class Player;

  AssetErrorLog asset_errors_;
  std::unique_ptr<Player> player_;
  Worker worker_;
};

}  // namespace brolly::platform
