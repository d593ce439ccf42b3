#pragma once

#include <optional>
#include <string>

#include "games/api/game_config.hpp"
#include "platform/window_options.hpp"

namespace brolly::app {

/// The command-line options that apply to the window.
struct LaunchOptions {
  /// If empty, the launcher opens.
  std::optional<std::string> game_id;
  /// If empty, the last played game of `game_id` opens.
  std::optional<games::GameConfig> config;
  /// If empty, the profile that was last picked on the launcher opens.
  std::optional<std::string> profile_name;
  std::optional<render::PixelSize> window_size;
  bool is_fullscreen = false;
  bool is_muted = false;
  std::optional<std::string> language;
  platform::RendererChoice renderer{};
};

}  // namespace brolly::app
