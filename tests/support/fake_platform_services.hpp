#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "app/services/platform_services.hpp"

namespace brolly::test {

/// A test sets its time, seeds, languages and directories, and reads back its sounds and clipboard.
struct FakePlatformServices final : app::PlatformServices {
  struct PlayedSound {
    std::string name;
    int semitones = 0;
  };

  ZonedTimestamp current_time{parse_date("2027-03-10") + 12h};
  std::uint64_t next_seed = 1;
  std::vector<std::string> locales;
  platform::UserDirectories user_directories;
  std::string clipboard;
  bool has_text_input = false;
  bool is_fullscreen = false;
  bool has_dark_preference = false;
  platform::AudioConfig audio_config;
  std::vector<PlayedSound> sounds;

  [[nodiscard]] bool has_played(const std::string& name) const {
    return std::ranges::contains(sounds, name, &PlayedSound::name);
  }

  [[nodiscard]] ZonedTimestamp get_current_time() const override { return current_time; }
  [[nodiscard]] Seed generate_seed() override { return Seed{next_seed++}; }
  [[nodiscard]] std::vector<std::string> get_preferred_languages() const override { return locales; }
  [[nodiscard]] platform::UserDirectories get_user_directories() const override { return user_directories; }
  [[nodiscard]] bool is_dark_theme_preferred() const override { return has_dark_preference; }
  void copy_to_clipboard(const std::string& text) override { clipboard = text; }
  [[nodiscard]] std::string read_clipboard() override { return clipboard; }
  void enable_text_input(bool is_enabled) override { has_text_input = is_enabled; }
  void set_fullscreen(bool value) override { is_fullscreen = value; }
  void set_audio_config(const platform::AudioConfig& config) override { audio_config = config; }
  void play_sound(Sound sound) override { sounds.push_back({std::string{sound.get_name()}, sound.get_semitones()}); }
};

}  // namespace brolly::test
