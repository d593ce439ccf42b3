#pragma once

#include "app/screens/navigator.hpp"
#include "app/session/progress_service.hpp"
#include "ui/layout.hpp"

namespace brolly::app {

/// "Your progress" in the settings: export, import, reset and undo.
class ProgressScreen final : public ui::Screen {
 public:
  ProgressScreen(Navigator& navigator, ProgressService& progress);

  void draw(ui::DrawContext& context) override;
  void handle_gesture(const Gesture& gesture) override { pager_.handle_gesture(gesture); }

 private:
  Navigator& navigator_;
  ProgressService& progress_;
  bool can_undo_reset_ = false;
  LoadHandle load_;
  ui::Pager pager_;
};

}  // namespace brolly::app
