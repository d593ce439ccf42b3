#pragma once

#include <cstddef>
#include <functional>

#include "games/match3/renderer/zoo_animation.hpp"
#include "games/match3/rules/zoo.hpp"
#include "ui/draw_context.hpp"

namespace brolly::match3 {

struct EnclosurePage {
  int world_index = 0;
  /// The reward was granted while this page was open.
  bool has_new_reward = false;
  ZooAnimation animation;
};

struct EnclosureControls {
  std::function<void(ZooCategory)> on_build;
  /// Receives an index into get_zoo_sprites.
  std::function<void(std::size_t)> on_tap_animal;
  /// Receives -1 or 1.
  std::function<void(int)> on_turn_page;
  std::function<void()> on_back;
};

/// Draws one enclosure, with a button for the next step of each category.
void draw_enclosure_page(ui::DrawContext& context, const ProgressStore& progress, const EnclosurePage& page,
                         const EnclosureControls& controls);

}  // namespace brolly::match3
