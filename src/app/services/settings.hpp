#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/progress_store.hpp"
#include "input/key_bindings.hpp"
#include "platform/window_options.hpp"
#include "ui/preferences.hpp"

namespace brolly::app {

inline constexpr int kMinAnimationPercent = 50;
inline constexpr int kMaxAnimationPercent = 200;

struct Settings {
  int music_volume = 80;
  int effects_volume = 80;
  bool is_muted = false;
  /// If absent, the theme follows the system's preference.
  std::optional<bool> is_dark_theme;
  bool has_larger_text = false;
  bool is_fullscreen = false;
  /// A code in kLanguages, or empty for the system's language.
  std::string language;
  ui::Preferences preferences;
  KeyBindings bindings;
  platform::WindowGeometry window;

  bool operator==(const Settings&) const = default;
};

/// The current settings, stored as one ProgressStore string each.
class SettingsStore {
 public:
  using Modifier = std::function<void(Settings&)>;

  /// Returns the keys of the strings that `progress` must have loaded.
  [[nodiscard]] static std::vector<std::string> list_keys();

  /// A setting that is missing or invalid gets its default.
  explicit SettingsStore(ProgressStore& progress);

  [[nodiscard]] const Settings& get_settings() const { return settings_; }

  /// Stores only the settings that `modify` changes, so two processes do not revert each other's changes.
  void update_settings(const Modifier& modify);

  /// Changes the settings for this process only, as command-line options do.
  void override_settings(const Modifier& modify) { modify(settings_); }

 private:
  ProgressStore& progress_;
  Settings settings_;
};

}  // namespace brolly::app
