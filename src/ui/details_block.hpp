#pragma once

#include <functional>

#include "ui/draw_context.hpp"

namespace brolly::ui {

/// A block that a game draws inside one of the app's dialogs. The default is empty.
struct DetailsBlock {
  /// The preferred height. A small window may give less.
  float height = 0;
  std::function<void(DrawContext&, Rect)> draw;
};

}  // namespace brolly::ui
