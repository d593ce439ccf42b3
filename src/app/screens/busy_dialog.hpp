#pragma once

#include <utility>

#include "core/localised_text.hpp"
#include "ui/screen.hpp"

namespace brolly::app {

/// Blocks input during a DataLoader request. App holds the previous frame at first, so a fast request never shows it.
class BusyDialog final : public ui::Screen {
 public:
  explicit BusyDialog(LocalisedText title) : title_(std::move(title)) {}

  void draw(ui::DrawContext& context) override;
  void update(Duration elapsed) override { age_ += elapsed; }
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const override { return kStepDuration - age_ % kStepDuration; }
  [[nodiscard]] bool is_overlay() const override { return true; }
  [[nodiscard]] bool is_gesture_blocked(const Gesture& /*gesture*/) const override { return true; }

 private:
  /// The time for which each dot is highlighted.
  static constexpr Duration kStepDuration = 250ms;

  LocalisedText title_;
  Duration age_{};
};

}  // namespace brolly::app
