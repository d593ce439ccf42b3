#pragma once

#include <cstdint>
#include <functional>

#include "games/match3/rules/level.hpp"
#include "ui/draw_context.hpp"

// The contents of the editor's tabs.
namespace brolly::match3 {

/// A number of the level that the player can step or type.
struct NumberField {
  LocalisedText label;
  int value = 0;
  int min = 0;
  int max = 0;
  std::function<void(Level&, int)> set_value;
};

enum class LevelTextField : std::uint8_t { name, tip };

struct EditorPanelControls {
  /// Applies its argument to a copy of the level, as one undo step.
  std::function<void(const std::function<void(Level&)>&)> on_edit;
  std::function<void(const NumberField&)> on_type_number;
  std::function<void(LevelTextField)> on_type_text;
  /// Receives an index into get_brushes.
  std::function<void(int)> on_select_brush;
  std::function<void()> on_copy_code;
  std::function<void()> on_export_file;
};

void draw_goals_panel(ui::DrawContext& context, Rect area, const Level& level, const EditorPanelControls& controls);
/// The size, the moves, the animals, the name and the tip.
void draw_setup_panel(ui::DrawContext& context, Rect area, const Level& level, const EditorPanelControls& controls);
void draw_share_panel(ui::DrawContext& context, Rect area, bool is_playable, const EditorPanelControls& controls);

}  // namespace brolly::match3
