#pragma once

#include <functional>

#include "core/geometry.hpp"
#include "core/localised_text.hpp"
#include "ui/draw_context.hpp"

namespace brolly::app {

/// One entry in a tab of RecordsScreen.
struct RecordsPage {
  LocalisedText title;
  /// The page's main figure, shown beside its title in the list. It may be empty.
  LocalisedText summary;
  std::function<void(ui::DrawContext&, Rect)> draw;
};

}  // namespace brolly::app
