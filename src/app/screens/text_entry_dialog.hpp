#pragma once

#include <utility>

#include "app/screens/navigator.hpp"
#include "games/api/game_host.hpp"
#include "ui/on_screen_keyboard.hpp"
#include "ui/text_field.hpp"

namespace brolly::app {

/// Asks for one line of text. It has an on-screen keyboard while a controller is the current device.
class TextEntryDialog final : public ui::Screen {
 public:
  TextEntryDialog(Navigator& navigator, games::TextRequest request)
      : navigator_(navigator), request_(std::move(request)), field_(request_.text, request_.max_character_count) {}

  void draw(ui::DrawContext& context) override;
  [[nodiscard]] bool is_overlay() const override { return true; }
  [[nodiscard]] ui::TextField* get_text_field() override { return &field_; }

 private:
  Navigator& navigator_;
  games::TextRequest request_;
  ui::TextField field_;
  ui::OnScreenKeyboard keyboard_{field_};
  /// Whether the previous frame had `keyboard_`.
  bool had_keyboard_ = false;
};

}  // namespace brolly::app
