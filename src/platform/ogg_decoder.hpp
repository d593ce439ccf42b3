#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <vector>

namespace brolly::platform {

inline constexpr int kSampleRate = 44'100;
inline constexpr int kChannelCount = 2;

/// Interleaved stereo at kSampleRate.
using Samples = std::vector<std::int16_t>;

/// Decodes an Ogg Vorbis file to Samples.
class OggDecoder {
 public:
  /// Resamples the sound to raise it by `semitones`. Throws AssetError if the file is missing, truncated or corrupt.
  explicit OggDecoder(const std::filesystem::path& path, int semitones = 0);
  ~OggDecoder();

  /// Returns the number of samples written, which is less than the size of `samples` only at the end of the sound.
  std::size_t read_samples(std::span<std::int16_t> samples);
  [[nodiscard]] Samples read_all_samples();
  void rewind_stream();

 private:
  struct Stream;
  std::unique_ptr<Stream> stream_;
};

}  // namespace brolly::platform
