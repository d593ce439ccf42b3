#pragma once

#include <optional>
#include <utility>

#include "app/services/platform_services.hpp"
#include "platform/desktop.hpp"
#include "platform/system.hpp"
#include "platform/window.hpp"

namespace brolly::app {

/// The real implementation. The window and the audio device are attached after the first frame.
class SdlPlatformServices final : public PlatformServices {
 public:
  void attach_devices(platform::Window& window, const std::filesystem::path& sound_directory) {
    window_ = &window;
    platform::VideoSubsystem::enable_text_input(has_text_input_);
    audio_.emplace(sound_directory).apply_config(audio_config_);
  }

  [[nodiscard]] ZonedTimestamp get_current_time() const override { return platform::get_current_time(); }
  [[nodiscard]] Seed generate_seed() override { return platform::generate_seed(); }
  [[nodiscard]] std::vector<std::string> get_preferred_languages() const override {
    return platform::get_preferred_languages();
  }
  [[nodiscard]] platform::UserDirectories get_user_directories() const override {
    return platform::get_user_directories();
  }
  [[nodiscard]] bool is_dark_theme_preferred() const override { return platform::is_dark_theme_preferred(); }

  void copy_to_clipboard(const std::string& text) override { platform::VideoSubsystem::copy_to_clipboard(text); }
  [[nodiscard]] std::string read_clipboard() override { return platform::VideoSubsystem::read_clipboard(); }
  void enable_text_input(bool is_enabled) override {
    if (std::exchange(has_text_input_, is_enabled) != is_enabled && window_ != nullptr) {
      platform::VideoSubsystem::enable_text_input(is_enabled);
    }
  }
  void set_fullscreen(bool is_fullscreen) override {
    if (window_ != nullptr) {
      window_->set_fullscreen(is_fullscreen);
    }
  }
  void set_audio_config(const platform::AudioConfig& audio_config) override {
    if (std::exchange(audio_config_, audio_config) != audio_config && audio_) {
      audio_->apply_config(audio_config);
    }
  }
  void play_sound(Sound sound) override {
    if (audio_) {
      queued_sounds_.push_back(sound);
    }
  }
  /// Call it after a frame. Before it, the audio and storage threads would both compete with painting for a core.
  void start_queued_sounds() {
    for (const Sound& sound : std::exchange(queued_sounds_, {})) {
      audio_->play_sound(std::string{sound.get_name()}, sound.get_semitones());
    }
  }
  [[nodiscard]] std::vector<AssetError> drain_asset_errors() override {
    return audio_ ? audio_->drain_asset_errors() : std::vector<AssetError>{};
  }

 private:
  platform::Window* window_ = nullptr;
  bool has_text_input_ = false;
  platform::AudioConfig audio_config_;
  std::optional<platform::AudioDevice> audio_;
  std::vector<Sound> queued_sounds_;
};

}  // namespace brolly::app
