#pragma once

#include <optional>
#include <vector>

#include "app/screens/navigator.hpp"
#include "app/session/progress_service.hpp"
#include "ui/layout.hpp"

namespace brolly::app {

/// Lists the exports in the user's directories, and imports the one that is chosen.
class ImportScreen final : public ui::Screen {
 public:
  ImportScreen(Navigator& navigator, ProgressService& progress);

  void draw(ui::DrawContext& context) override;
  void handle_gesture(const Gesture& gesture) override { pager_.handle_gesture(gesture); }

 private:
  Navigator& navigator_;
  ProgressService& progress_;
  /// Empty until loaded.
  std::optional<std::vector<ExportFile>> files_;
  LoadHandle load_;
  ui::Pager pager_;
};

}  // namespace brolly::app
