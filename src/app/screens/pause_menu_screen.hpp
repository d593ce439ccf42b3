#pragma once

#include <vector>

#include "app/screens/navigator.hpp"
#include "ui/details_block.hpp"

namespace brolly::app {

/// An overlay with a Resume button above a grid of `buttons`.
class PauseMenuScreen final : public ui::Screen {
 public:
  PauseMenuScreen(Navigator& navigator, LocalisedText subtitle, ui::DetailsBlock details,
                  std::vector<ui::Button> buttons)
      : navigator_(navigator),
        subtitle_(std::move(subtitle)),
        details_(std::move(details)),
        buttons_(std::move(buttons)) {}

  void draw(ui::DrawContext& context) override;
  void handle_gesture(const Gesture& gesture) override;
  [[nodiscard]] bool is_overlay() const override { return true; }

 private:
  Navigator& navigator_;
  LocalisedText subtitle_;
  ui::DetailsBlock details_;
  std::vector<ui::Button> buttons_;
};

}  // namespace brolly::app
