#pragma once

#include <string_view>

#include "app/screens/navigator.hpp"
#include "app/services/settings.hpp"

namespace brolly::app {

/// Lists each language under its own name. A choice applies at once.
class LanguageScreen final : public ui::Screen {
 public:
  LanguageScreen(Navigator& navigator, SettingsStore& settings) : navigator_(navigator), settings_(settings) {}

  void draw(ui::DrawContext& context) override;

 private:
  void draw_option(ui::DrawContext& context, Rect rect, std::string_view code, Colour tile_colour);

  Navigator& navigator_;
  SettingsStore& settings_;
};

/// An empty `code` is the system's language.
[[nodiscard]] LocalisedText get_language_name(std::string_view code);

}  // namespace brolly::app
