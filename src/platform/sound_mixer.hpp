#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "platform/ogg_decoder.hpp"

namespace brolly::platform {

/// Sums one looping track and any effects. Volumes are in percent. Thread-safe.
class SoundMixer {
 public:
  /// Further effects are dropped.
  static constexpr std::size_t kMaxVoiceCount = 16;

  /// `music` may be null.
  void set_music(std::unique_ptr<OggDecoder> music);
  /// At 0 the music pauses. It fades in when it starts or resumes.
  void set_music_volume(int volume);
  void play_effect(std::shared_ptr<const Samples> samples, int volume);
  void stop_effects();

  /// Overwrites `output` with the next samples.
  void mix_samples(std::span<std::int16_t> output);

 private:
  struct Voice {
    std::shared_ptr<const Samples> samples;
    int volume = 0;
    std::size_t position = 0;
  };

  void mix_music(std::span<std::int16_t> output);

  std::mutex mutex_;
  std::unique_ptr<OggDecoder> music_;
  int music_volume_ = 0;
  /// The samples played since the fade-in began.
  std::size_t fade_position_ = 0;
  std::vector<Voice> voices_;
};

}  // namespace brolly::platform
