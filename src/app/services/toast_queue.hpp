#pragma once

#include <cstdint>
#include <deque>
#include <string>

#include "ui/screen.hpp"

namespace brolly::app {

/// What is on the screen decides where a toast covers no title.
enum class ToastBackdrop : std::uint8_t { game, page, dialog };

/// Short notifications that slide in at an edge of the window, one at a time, above all screens.
class ToastQueue {
 public:
  /// `icon` is a name in assets/art/icons. A `message` that is already queued is ignored.
  void show_toast(LocalisedText message, std::string icon = {});
  /// Like show_toast, with a large picture. `picture_name` is for Canvas::draw_svg.
  void show_picture_toast(LocalisedText message, std::string picture_name);
  void update(Duration elapsed);
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const;

  /// Call it after the screens are drawn. Also draws a permanent warning at the top unless `is_saving`.
  void draw(ui::DrawContext& context, bool is_saving, ToastBackdrop backdrop) const;

 private:
  struct Toast {
    LocalisedText message;
    std::string icon;
    std::string picture_name;
  };

  void enqueue_toast(Toast toast);

  std::deque<Toast> queue_;
  /// The time for which the first toast has been shown.
  Duration age_{};
};

}  // namespace brolly::app
