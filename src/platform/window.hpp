#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/time.hpp"
#include "platform/frame_presenter.hpp"
#include "platform/native_window.hpp"
#include "platform/video_subsystem.hpp"
#include "platform/window_options.hpp"

namespace brolly::platform {

class Window {
 public:
  Window(const VideoSubsystem& video, const WindowGeometry& geometry, bool is_fullscreen, RendererChoice renderer);
  ~Window();

  [[nodiscard]] FramePresenter& get_presenter() { return *presenter_; }
  /// Greater than 1 on a HiDPI display.
  [[nodiscard]] float get_pixels_per_window_unit() const;
  [[nodiscard]] bool is_hidden() const;
  /// Returns the refresh period of the window's display.
  [[nodiscard]] Duration get_frame_interval() const;

  /// Reads the window's state from the window manager. Call it after the window has been moved or resized. Returns
  /// whether the window is full screen, if that has changed since the previous call.
  std::optional<bool> refresh_state();
  /// As of the last `refresh_state`.
  [[nodiscard]] const WindowGeometry& get_geometry() const { return geometry_; }

  void set_fullscreen(bool is_fullscreen);
  void set_icon(const std::string& svg);
  /// `handler` is called only while an EventPump waits for events.
  void set_modal_loop_handler(ModalLoopHandler handler);

 private:
  const VideoSubsystem& video_;
  ModalLoopHandler modal_loop_handler_;
  WindowPtr window_;
  std::unique_ptr<FramePresenter> presenter_;
  WindowGeometry geometry_;
  /// What was last asked of, or done by, the window manager.
  bool is_fullscreen_expected_;
  /// What `refresh_state` last saw.
  bool was_fullscreen_ = false;
};

}  // namespace brolly::platform
