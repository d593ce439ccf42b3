#include "platform/sound_mixer.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <memory>

namespace brolly::platform {
namespace {

constexpr const char* kEffectPath = BROLLY_ASSETS "/sound/ui/star.ogg";

Samples mix_next_samples(SoundMixer& mixer, std::size_t sample_count) {
  Samples samples(sample_count, 1);
  mixer.mix_samples(samples);
  return samples;
}

TEST(SoundMixerTest, SumsAndClipsEffectsUntilEachEnds) {
  SoundMixer mixer;
  mixer.play_effect(std::make_shared<Samples>(Samples{400, 32'000, -32'000}), 100);
  mixer.play_effect(std::make_shared<Samples>(Samples{400, 8'000, -8'000, 40, 80}), 50);
  EXPECT_EQ(mix_next_samples(mixer, 4), (Samples{500, 32'767, -32'768, 10}));
  EXPECT_EQ(mix_next_samples(mixer, 2), (Samples{20, 0}));
}

TEST(SoundMixerTest, MusicPausesAtZeroVolumeAndLoopsWithoutAGap) {
  const Samples track = OggDecoder{kEffectPath}.read_all_samples();
  SoundMixer mixer;
  mixer.set_music(std::make_unique<OggDecoder>(kEffectPath));
  EXPECT_EQ(mix_next_samples(mixer, 1000), Samples(1000));
  mixer.set_music_volume(100);
  Samples output;
  while (output.size() < kSampleRate * kChannelCount + 2 * track.size()) {
    output.append_range(mix_next_samples(mixer, 2048));
  }
  const std::size_t last_loop_start = (output.size() / track.size() - 1) * track.size();
  EXPECT_TRUE(std::ranges::equal(std::span{output}.subspan(last_loop_start, track.size()), track,
                                 [](int actual, int expected) { return std::abs(actual - expected) <= 1; }));
}

TEST(OggDecoderTest, AnOctaveUpIsHalfAsLong) {
  const auto sample_count = static_cast<double>(OggDecoder{kEffectPath}.read_all_samples().size());
  EXPECT_NEAR(OggDecoder(kEffectPath, 12).read_all_samples().size() / sample_count, 0.5, 0.02);
}

}  // namespace
}  // namespace brolly::platform
