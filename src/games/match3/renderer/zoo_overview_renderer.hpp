#pragma once

#include <functional>

#include "core/progress_store.hpp"
#include "ui/draw_context.hpp"

namespace brolly::match3 {

struct ZooOverviewControls {
  int focused_world_index = 0;
  std::function<void(int)> on_select_enclosure;
  std::function<void()> on_back;
};

/// Draws every enclosure as an island in one lake.
void draw_zoo_overview(ui::DrawContext& context, const ProgressStore& progress, const ZooOverviewControls& controls);

}  // namespace brolly::match3
