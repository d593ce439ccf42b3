#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "games/match3/ai/background_rating.hpp"
#include "games/match3/renderer/editor_panels.hpp"
#include "games/match3/rules/level_problem.hpp"
#include "ui/buttons.hpp"

namespace brolly::match3 {

enum class EditorTab : std::uint8_t { paint, goals, setup, share };

struct EditorPage {
  EditorTab tab = EditorTab::paint;
  /// An index into get_brushes.
  int brush_index = 0;
  std::optional<LevelProblem> problem;
};

struct EditorControls {
  EditorPanelControls panel;
  std::function<void(EditorTab)> on_select_tab;
  /// A key was pressed on the focused cell.
  std::function<void(Cell)> on_activate_cell;
  /// The pointer was pressed on the cell, or has been dragged to it.
  std::function<void(Cell)> on_drag_to_cell;
  std::function<void()> on_back;
  ui::Button undo_button;
  ui::Button redo_button;
  ui::Button play_button;
};

void draw_editor(ui::DrawContext& context, const Level& level, const EditorPage& page, const SkillRatings& ratings,
                 const EditorControls& controls);

}  // namespace brolly::match3
