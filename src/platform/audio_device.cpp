#include "platform/audio_device.hpp"

#include <SDL.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>

#include "platform/desktop.hpp"
#include "platform/event_pump.hpp"
#include "platform/sound_mixer.hpp"

namespace brolly::platform {
namespace {

constexpr Uint16 kBufferFrameCount = 1024;
/// An open device wakes the process dozens of times a second, so without music it is closed after this long.
constexpr Duration kIdleCloseDelay = 5s;
/// How often a device that plays music is checked, and a lost one is looked for.
constexpr Duration kDeviceCheckInterval = 1s;
/// If there has never been a device, only a sound causes another attempt, and at most this often.
constexpr Duration kMissingDeviceRetryInterval = 15s;

void fill_device_buffer(void* mixer, Uint8* bytes, int byte_count) {
  static_cast<SoundMixer*>(mixer)->mix_samples(
      {reinterpret_cast<std::int16_t*>(bytes), byte_count / sizeof(std::int16_t)});
}

}  // namespace

/// Used only on the worker thread.
class AudioDevice::Player {
 public:
  Player(std::filesystem::path directory, AssetErrorLog& asset_errors, Worker& worker)
      : directory_(std::move(directory)), asset_errors_(asset_errors), worker_(worker) {}

  void apply_config(const AudioConfig& config) {
    if (std::exchange(config_, config).music != config.music) {
      mixer_.set_music(nullptr);
      has_loaded_music_ = false;
    }
    mixer_.set_music_volume(config.music_volume);
    if (config.music_volume == 0 && config.effects_volume == 0) {
      close_device();
      // Retry when sound is next enabled: a device may have been connected by then.
      failure_time_.reset();
    } else if (is_music_enabled()) {
      open_device();
    }
    schedule_idle_job();
  }

  void play_sound(const std::string& name, int semitones) {
    if (config_.effects_volume > 0 && open_device()) {
      std::shared_ptr<const Samples>& samples = effects_[{name, semitones}];
      if (!samples) {
        const std::unique_ptr<OggDecoder> decoder = open_sound(name, semitones);
        samples = std::make_shared<const Samples>(decoder ? decoder->read_all_samples() : Samples{});
      }
      mixer_.play_effect(samples, config_.effects_volume);
    }
    schedule_idle_job();
  }

  /// SDL reports a disconnected device as stopped.
  [[nodiscard]] bool is_open() const { return device_ != 0 && SDL_GetAudioDeviceStatus(device_) != SDL_AUDIO_STOPPED; }

  void close_device() {
    if (device_ != 0) {
      SDL_CloseAudioDevice(std::exchange(device_, 0));
      SDL_QuitSubSystem(SDL_INIT_AUDIO);
      mixer_.stop_effects();
      effects_.clear();
    }
  }

 private:
  [[nodiscard]] bool is_music_enabled() const { return !config_.music.empty() && config_.music_volume > 0; }

  /// Returns null after logging an error.
  std::unique_ptr<OggDecoder> open_sound(const std::string& name, int semitones) {
    try {
      return std::make_unique<OggDecoder>(directory_ / (name + ".ogg"), semitones);
    } catch (const AssetError& error) {
      asset_errors_.add_error(error);
      EventPump::interrupt_wait();
      return nullptr;
    }
  }

  /// Also replaces a disconnected device, and starts the music. Returns whether a device is open.
  bool open_device() {
    const auto now = std::chrono::steady_clock::now();
    const Duration retry_interval = has_had_device_ ? kDeviceCheckInterval : kMissingDeviceRetryInterval;
    if (!is_open() && (!failure_time_ || now - *failure_time_ >= retry_interval)) {
      close_device();
      connect_default_device();
      has_had_device_ |= device_ != 0;
      failure_time_ = device_ == 0 ? std::optional{now} : std::nullopt;
    }
    if (device_ != 0 && is_music_enabled() && !std::exchange(has_loaded_music_, true)) {
      mixer_.set_music(open_sound(config_.music, 0));
    }
    return device_ != 0;
  }

  void connect_default_device() {
    silence_audio_diagnostics();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
      return;
    }
    const SDL_AudioSpec format{.freq = kSampleRate,
                               .format = AUDIO_S16SYS,
                               .channels = kChannelCount,
                               .samples = kBufferFrameCount,
                               .callback = fill_device_buffer,
                               .userdata = &mixer_};
    device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    if (device_ == 0) {
      // The ALSA subsystem keeps polling after a failure.
      SDL_QuitSubSystem(SDL_INIT_AUDIO);
    } else {
      SDL_PauseAudioDevice(device_, 0);
    }
  }

  void schedule_idle_job() {
    if (is_music_enabled() && has_had_device_) {
      worker_.set_idle_job(kDeviceCheckInterval, [this] {
        open_device();
        schedule_idle_job();
      });
    } else {
      worker_.set_idle_job(kIdleCloseDelay, device_ == 0 ? nullptr : Worker::Job{[this] { close_device(); }});
    }
  }

  std::filesystem::path directory_;
  AssetErrorLog& asset_errors_;
  Worker& worker_;
  AudioConfig config_;
  SoundMixer mixer_;
  /// 0 while it is closed.
  SDL_AudioDeviceID device_ = 0;
  bool has_had_device_ = false;
  bool has_loaded_music_ = false;
  /// When opening last failed, unless it has succeeded since.
  std::optional<std::chrono::steady_clock::time_point> failure_time_;
  /// By name and semitones.
  std::map<std::pair<std::string, int>, std::shared_ptr<const Samples>> effects_;
};

AudioDevice::AudioDevice(std::filesystem::path sound_directory)
    : player_(std::make_unique<Player>(std::move(sound_directory), asset_errors_, worker_)) {}

AudioDevice::~AudioDevice() { apply_config({}); }

void AudioDevice::apply_config(const AudioConfig& config) {
  worker_.post([this, config] { player_->apply_config(config); });
}

void AudioDevice::play_sound(std::string name, int semitones) {
  worker_.post(
      [this, name = std::move(name), semitones] { player_->play_sound(name, std::clamp(semitones, -24, 24)); });
}

bool AudioDevice::is_open() {
  return worker_.run_and_wait([this] { return player_->is_open(); });
}

}  // namespace brolly::platform
