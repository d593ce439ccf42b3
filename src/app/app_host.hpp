#pragma once

#include <filesystem>
#include <optional>

#include "app/app.hpp"

namespace brolly::app {

/// Owns the App of the open profile, and replaces it when the player picks another. No state passes between profiles.
class AppHost {
 public:
  /// Blocks until the first screen's data is loaded.
  AppHost(const games::GameRegistry& registry, ProfileSession& profiles, PlatformServices& platform,
          std::filesystem::path assets_directory, LaunchOptions options, render::FontPaths font_paths);

  [[nodiscard]] App& get_app() { return *app_; }

  /// If the App has quit in order to switch profiles, starts one on the new profile's launcher and returns true.
  bool apply_profile_switch();

 private:
  void start_app();

  const games::GameRegistry& registry_;
  ProfileSession& profiles_;
  PlatformServices& platform_;
  std::filesystem::path assets_directory_;
  LaunchOptions options_;
  render::FontPaths font_paths_;
  std::optional<App> app_;
};

}  // namespace brolly::app
