#include "platform/sound_mixer.hpp"

#include <algorithm>
#include <limits>
#include <ranges>
#include <utility>

namespace brolly::platform {
namespace {

constexpr std::size_t kFadeSampleCount = kSampleRate * kChannelCount * 6 / 10;

/// The square is closer to perceived loudness.
float to_gain(int volume) { return static_cast<float>(volume * volume) / 10'000; }

std::int16_t clip_sample(float value) {
  using Limits = std::numeric_limits<std::int16_t>;
  return static_cast<std::int16_t>(std::clamp<float>(value, Limits::min(), Limits::max()));
}

}  // namespace

void SoundMixer::set_music(std::unique_ptr<OggDecoder> music) {
  const std::scoped_lock lock{mutex_};
  music_ = std::move(music);
  fade_position_ = 0;
}

void SoundMixer::set_music_volume(int volume) {
  const std::scoped_lock lock{mutex_};
  if (std::exchange(music_volume_, volume) == 0) {
    fade_position_ = 0;
  }
}

void SoundMixer::play_effect(std::shared_ptr<const Samples> samples, int volume) {
  const std::scoped_lock lock{mutex_};
  if (voices_.size() < kMaxVoiceCount) {
    voices_.push_back({std::move(samples), volume});
  }
}

void SoundMixer::stop_effects() {
  const std::scoped_lock lock{mutex_};
  voices_.clear();
}

void SoundMixer::mix_samples(std::span<std::int16_t> output) {
  const std::scoped_lock lock{mutex_};
  std::ranges::fill(output, 0);
  if (music_ && music_volume_ > 0) {
    mix_music(output);
  }
  for (Voice& voice : voices_) {
    const float gain = to_gain(voice.volume);
    for (auto [sum, sample] : std::views::zip(output, std::span{*voice.samples}.subspan(voice.position))) {
      sum = clip_sample(sum + sample * gain);
    }
    voice.position += output.size();
  }
  std::erase_if(voices_, [](const Voice& voice) { return voice.position >= voice.samples->size(); });
}

void SoundMixer::mix_music(std::span<std::int16_t> output) {
  if (const std::size_t sample_count = music_->read_samples(output); sample_count < output.size()) {
    music_->rewind_stream();
    music_->read_samples(output.subspan(sample_count));
  }
  const float gain = to_gain(music_volume_);
  for (std::int16_t& sample : output) {
    fade_position_ = std::min(fade_position_ + 1, kFadeSampleCount);
    sample = clip_sample(sample * gain * static_cast<float>(fade_position_) / kFadeSampleCount);
  }
}

}  // namespace brolly::platform
