#pragma once

#include <functional>
#include <optional>

#include "games/api/game_host.hpp"
#include "games/match3/ai/background_rating.hpp"
#include "games/match3/renderer/editor_renderer.hpp"
#include "games/match3/rules/level_document.hpp"

namespace brolly::match3 {

/// Returns the config that plays `level`, and that its share code holds.
[[nodiscard]] games::GameConfig make_custom_level_config(const Level& level);

class LevelEditorScreen final : public ui::Screen {
 public:
  /// Opens `saved_level` in `document`.
  LevelEditorScreen(games::GameHost& host, LevelDocument& document, const SavedLevel& saved_level);

  void draw(ui::DrawContext& context) override;
  void handle_gesture(const Gesture& gesture) override;
  void update(Duration elapsed) override;
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const override;

 private:
  /// A drag or a key press. It erases if its first cell already has what the brush paints.
  struct Stroke {
    Cell last_cell;
    bool is_erasing = false;
    bool has_changed_level = false;
  };

  [[nodiscard]] EditorPanelControls make_panel_controls();
  void edit_level(const std::function<void(Level&)>& modify);
  void extend_stroke(Cell cell);
  void apply_brush(Stroke& stroke, Cell cell);
  void prompt_for_number(const NumberField& field);
  void prompt_for_level_text(LevelTextField field);
  /// Validates the level, and restarts the rating if its gameplay has changed.
  void refresh_status();
  /// Also stores a new level, so that what was played or shared is in My levels.
  [[nodiscard]] games::GameConfig publish_level();

  games::GameHost& host_;
  LevelDocument& document_;
  EditorPage page_;
  std::optional<Stroke> stroke_;
  /// The level of `page_.problem` and `rating_`.
  Level checked_level_;
  BackgroundRating rating_;
};

}  // namespace brolly::match3
