#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "app/screens/busy_dialog.hpp"
#include "app/screens/navigator.hpp"
#include "app/services/dialog_content.hpp"
#include "app/session/progress_service.hpp"

namespace brolly::app {

/// Ends the program once all progress is saved, which is normally before it is first shown. If the save cannot be
/// written, it asks the player what to do.
class QuitDialog final : public ui::Screen {
 public:
  /// `on_confirmed` ends the program.
  QuitDialog(Navigator& navigator, ProgressService& progress, std::function<void()> on_confirmed);

  void draw(ui::DrawContext& context) override;
  void update(Duration elapsed) override { busy_dialog_.update(elapsed); }
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const override {
    return message_ ? ui::kNoRedraw : busy_dialog_.get_redraw_delay();
  }
  [[nodiscard]] bool is_overlay() const override { return true; }
  [[nodiscard]] bool is_gesture_blocked(const Gesture& /*gesture*/) const override { return !message_; }

 private:
  void flush_and_quit(const LocalisedText& failure_title);
  void save_elsewhere();
  [[nodiscard]] std::vector<ui::Button> make_buttons();

  Navigator& navigator_;
  ProgressService& progress_;
  std::function<void()> on_confirmed_;
  BusyDialog busy_dialog_{tr("Saving")};
  /// Empty while a request is running.
  std::optional<DialogContent> message_;
  bool is_exported_ = false;
  bool should_reset_focus_ = false;
  LoadHandle request_;
};

}  // namespace brolly::app
