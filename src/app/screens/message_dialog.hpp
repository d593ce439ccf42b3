#pragma once

#include <optional>
#include <span>
#include <utility>

#include "app/screens/navigator.hpp"
#include "app/services/dialog_content.hpp"

namespace brolly::app {

/// Draws a dialog that fits `message`, above rows of two `buttons`.
void draw_message(ui::DrawContext& context, const DialogContent& message, std::span<const ui::Button> buttons);

/// A modal message. With `confirm_button` it is a confirmation, in which Cancel has the initial focus.
class MessageDialog final : public ui::Screen {
 public:
  MessageDialog(Navigator& navigator, DialogContent message) : navigator_(navigator), message_(std::move(message)) {}
  MessageDialog(Navigator& navigator, LocalisedText title, LocalisedText body,
                std::optional<ui::Button> confirm_button = std::nullopt)
      : navigator_(navigator),
        message_{std::move(title), std::move(body)},
        confirm_button_(std::move(confirm_button)) {}

  void draw(ui::DrawContext& context) override;
  [[nodiscard]] bool is_overlay() const override { return true; }

 private:
  Navigator& navigator_;
  DialogContent message_;
  std::optional<ui::Button> confirm_button_;
};

}  // namespace brolly::app
