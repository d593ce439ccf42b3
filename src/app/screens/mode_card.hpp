#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/localised_text.hpp"
#include "ui/buttons.hpp"

namespace brolly::app {

struct LevelProgress {
  int won_count = 0;
  int level_count = 0;
};

/// What the mode menu shows of one mode or option.
struct ModeCard {
  LocalisedText title;
  LocalisedText description;
  /// The best result. Empty if there is none.
  LocalisedText status;
  std::optional<LevelProgress> progress;
  std::function<void(ui::DrawContext&, Rect)> draw_picture;
  /// One or two, from left to right. A locked card has none.
  std::vector<ui::Button> buttons;
  /// The board sizes to choose from, if any.
  std::vector<int> sizes;
  int selected_size = 0;
  std::function<void(int)> on_select_size;
};

/// Draws `cards` with their pictures above their texts if `area` has room for that, and otherwise beside them. Returns
/// the bounds of each.
std::vector<Rect> draw_mode_cards(ui::DrawContext& context, Rect area, std::span<const ModeCard> cards);

}  // namespace brolly::app
