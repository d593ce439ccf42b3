#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <format>
#include <optional>
#include <ostream>
#include <string>

#include "render/text_layout_engine.hpp"
#include "render/texture_cache.hpp"
#include "ui/draw_context.hpp"

namespace brolly {

inline void PrintTo(const Rect& rect, std::ostream* stream) {
  *stream << std::format("{}x{} at ({}, {})", rect.width, rect.height, rect.x, rect.y);
}

}  // namespace brolly

namespace brolly::ui {

/// The minimum size, then 4:3, 16:9, high-resolution, ultrawide and two portrait sizes.
inline constexpr std::array<render::PixelSize, 7> kWindowSizes{
    {{480, 480}, {640, 480}, {1280, 720}, {2560, 1440}, {2560, 720}, {600, 800}, {480, 900}}};

/// Rectangles are compared with this tolerance in canvas units, for floating-point error.
inline constexpr float kTolerance = 0.01F;

MATCHER_P(IsInside, outer, "is inside " + testing::PrintToString(outer)) {
  const Rect limit = outer.inset(-kTolerance);
  return arg.width > 0 && arg.height > 0 && limit.contains(arg.get_origin()) && limit.contains(arg.get_point_at(1, 1));
}

MATCHER_P(Overlaps, other, (negation ? "does not overlap " : "overlaps ") + testing::PrintToString(other)) {
  const Rect inner = other.inset(kTolerance);
  return arg.x < inner.get_right() && inner.x < arg.get_right() && arg.y < inner.get_bottom() &&
         inner.y < arg.get_bottom();
}

/// Owns everything that a DrawContext refers to.
class TestWindow {
 public:
  explicit TestWindow(render::PixelSize size = {1280, 720}) : size_(size) {}

  /// Starts a frame on an empty canvas, which invalidates the previous DrawContext.
  DrawContext begin_frame() {
    canvas_.emplace(size_, textures_, text_layout_);
    focus.begin_frame(true, InputDevice::keyboard);
    return {*canvas_, kLightTheme, preferences_, focus, bindings_};
  }

  /// Returns the bounds of `text` in the current frame, or std::nullopt if it was not drawn.
  [[nodiscard]] std::optional<Rect> find_text(const std::string& text) const {
    const auto& drawn_texts = canvas_->get_drawn_texts();
    const auto found = std::ranges::find(drawn_texts, text, &render::DrawnText::text);
    return found == drawn_texts.end() ? std::nullopt : std::optional{found->bounds};
  }

  FocusManager focus;

 private:
  render::PixelSize size_;
  render::TextureCache textures_{BROLLY_ASSETS "/art"};
  render::TextLayoutEngine text_layout_;
  Preferences preferences_;
  KeyBindings bindings_;
  std::optional<Canvas> canvas_;
};

}  // namespace brolly::ui
