#pragma once

#include "app/screens/navigator.hpp"
#include "app/session/progress_service.hpp"
#include "ui/layout.hpp"

namespace brolly::app {

/// Resets one game or everything, after a confirmation.
class ResetScreen final : public ui::Screen {
 public:
  ResetScreen(Navigator& navigator, ProgressService& progress, const GameControllers& controllers)
      : navigator_(navigator), progress_(progress), controllers_(controllers) {}

  void draw(ui::DrawContext& context) override;
  void handle_gesture(const Gesture& gesture) override { pager_.handle_gesture(gesture); }

 private:
  /// If `game` is null, the reset applies to every game.
  void confirm_reset(const games::GameInfo* game);

  Navigator& navigator_;
  ProgressService& progress_;
  const GameControllers& controllers_;
  ui::Pager pager_;
};

}  // namespace brolly::app
