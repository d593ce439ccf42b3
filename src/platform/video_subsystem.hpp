#pragma once

#include <string>

#include "platform/native_window.hpp"
#include "platform/window_options.hpp"

namespace brolly::platform {

/// Rounds each length to the nearest integer.
[[nodiscard]] render::PixelSize scale_size(render::PixelSize size, float factor);

/// Initialises SDL's video subsystem for the object's lifetime. Throws if there is no display.
class VideoSubsystem {
 public:
  explicit VideoSubsystem(const DisplayConnection& connection = connect_to_display());
  VideoSubsystem(const VideoSubsystem&) = delete;
  VideoSubsystem& operator=(const VideoSubsystem&) = delete;
  ~VideoSubsystem();

  /// Returns the number of SDL's screen coordinates in a window unit.
  [[nodiscard]] float get_desktop_scale() const { return desktop_scale_; }
  [[nodiscard]] render::PixelSize to_screen_size(render::PixelSize window_units) const;
  [[nodiscard]] render::PixelSize to_window_units(render::PixelSize screen_size) const;

  /// Returns `geometry`, moved and shrunk as needed to fit on a connected display.
  [[nodiscard]] WindowGeometry clamp_to_display(WindowGeometry geometry) const;

  static void copy_to_clipboard(const std::string& text);
  [[nodiscard]] static std::string read_clipboard();
  /// While it is enabled, an input method may consume letter keys.
  static void enable_text_input(bool is_enabled);
  /// Blocks until the player closes the box. Needs no VideoSubsystem, and does nothing if there is no display.
  static void show_error_box(const std::string& message);

 private:
  float desktop_scale_ = 1;
};

}  // namespace brolly::platform
