#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "ui/hud.hpp"

namespace brolly::twenty48 {

struct AutoplayPanel {
  /// In moves per second.
  std::span<const int> speeds;
  std::size_t speed_index = 0;
  ui::Button speed_button;
  std::function<void(std::size_t)> on_select_speed;
};

void draw_autoplay_panel(ui::DrawContext& context, const ui::HudAreas& areas, const AutoplayPanel& panel);

}  // namespace brolly::twenty48
