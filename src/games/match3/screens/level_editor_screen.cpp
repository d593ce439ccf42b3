#include "games/match3/screens/level_editor_screen.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>
#include <variant>

#include "core/input_error.hpp"
#include "core/parsing.hpp"
#include "games/match3/renderer/sprite.hpp"
#include "games/match3/rules/level_brush.hpp"
#include "games/match3/rules/level_format.hpp"
#include "games/match3/rules/stats.hpp"

namespace brolly::match3 {
namespace {

constexpr Duration kRatingPollInterval = 50ms;
/// The index of mud in get_brushes.
constexpr int kInitialBrushIndex = 2;

}  // namespace

games::GameConfig make_custom_level_config(const Level& level) {
  return {.mode = "levels", .level_text = format_level(level)};
}

LevelEditorScreen::LevelEditorScreen(games::GameHost& host, LevelDocument& document, const SavedLevel& saved_level)
    : host_(host), document_(document), page_{.brush_index = kInitialBrushIndex} {
  document_.open_level(saved_level);
  refresh_status();
}

void LevelEditorScreen::draw(ui::DrawContext& context) {
  const auto make_history_action = [this](void (LevelDocument::*move_in_history)(ProgressStore&)) {
    return [this, move_in_history] {
      stroke_.reset();
      (document_.*move_in_history)(host_.get_progress());
      refresh_status();
    };
  };
  const auto activate_cell = [this](Cell cell) {
    stroke_.reset();
    extend_stroke(cell);
    stroke_.reset();
  };
  draw_editor(context, document_.get_level(), page_, rating_.get_ratings(),
              {.panel = make_panel_controls(),
               .on_select_tab = [this](EditorTab tab) { page_.tab = tab; },
               .on_activate_cell = activate_cell,
               .on_drag_to_cell = std::bind_front(&LevelEditorScreen::extend_stroke, this),
               .on_back = [this] { host_.pop_screen(); },
               .undo_button = {.icon = "undo",
                               .shortcut = Command::undo,
                               .on_activate = make_history_action(&LevelDocument::undo_edit),
                               .is_enabled = document_.can_undo(),
                               .is_repeatable = true},
               .redo_button = {.icon = "redo",
                               .shortcut = Command::redo,
                               .on_activate = make_history_action(&LevelDocument::redo_edit),
                               .is_enabled = document_.can_redo(),
                               .is_repeatable = true},
               .play_button = {.label = tr("Play"),
                               .icon = "play",
                               .shortcut = Command::pause,
                               .on_activate = [this] { host_.open_game(publish_level()); },
                               .is_primary = true,
                               .is_enabled = !page_.problem}});
}

EditorPanelControls LevelEditorScreen::make_panel_controls() {
  return {.on_edit = std::bind_front(&LevelEditorScreen::edit_level, this),
          .on_type_number = std::bind_front(&LevelEditorScreen::prompt_for_number, this),
          .on_type_text = std::bind_front(&LevelEditorScreen::prompt_for_level_text, this),
          .on_select_brush = [this](int index) { page_.brush_index = index; },
          .on_copy_code = [this] { host_.copy_game_code(publish_level()); },
          .on_export_file =
              [this] {
                const std::string& name = document_.get_level().metadata.name;
                host_.export_file(name.empty() ? "level" : name, publish_level().level_text.value_or(""));
              }};
}

void LevelEditorScreen::handle_gesture(const Gesture& gesture) {
  if (std::holds_alternative<Release>(gesture) || std::holds_alternative<Cancel>(gesture)) {
    stroke_.reset();
  }
}

void LevelEditorScreen::update(Duration /*elapsed*/) {
  rating_.collect_results();
  if (const std::optional<StarScores> star_scores = rating_.find_star_scores()) {
    document_.update_star_scores(host_.get_progress(), *star_scores);
  }
}

ui::RedrawDelay LevelEditorScreen::get_redraw_delay() const {
  return rating_.is_running() ? kRatingPollInterval : ui::kNoRedraw;
}

void LevelEditorScreen::edit_level(const std::function<void(Level&)>& modify) {
  Level level = document_.get_level();
  modify(level);
  document_.apply_edit(host_.get_progress(), std::move(level));
  refresh_status();
}

void LevelEditorScreen::extend_stroke(Cell cell) {
  const Board& layout = document_.get_level().layout;
  if (!layout.contains(cell)) {
    return;
  }
  if (!stroke_) {
    stroke_ =
        Stroke{.last_cell = cell, .is_erasing = has_brush_content(layout[cell], get_brushes()[page_.brush_index])};
    apply_brush(*stroke_, cell);
  }
  // A fast drag skips cells.
  const Cell start = std::exchange(stroke_->last_cell, cell);
  const int step_count = std::max(std::abs(cell.row - start.row), std::abs(cell.column - start.column));
  for (int step = 1; step <= step_count; ++step) {
    apply_brush(*stroke_, round_to_cell(lerp(to_point(start), to_point(cell),
                                             static_cast<float>(step) / static_cast<float>(step_count))));
  }
  refresh_status();
}

void LevelEditorScreen::apply_brush(Stroke& stroke, Cell cell) {
  Level level = document_.get_level();
  (stroke.is_erasing ? erase_brush_content : paint_cell)(level.layout, cell, get_brushes()[page_.brush_index]);
  using enum LevelDocument::UndoMode;
  if (document_.apply_edit(host_.get_progress(), std::move(level),
                           stroke.has_changed_level ? continue_step : new_step)) {
    stroke.has_changed_level = true;
    host_.play_sound("match3/pick"_sound);
  }
}

void LevelEditorScreen::prompt_for_number(const NumberField& field) {
  const auto accept_number = [this, field](const std::string& text) {
    try {
      const auto value = static_cast<int>(parse_number(text, field.min, field.max, "the value"));
      edit_level([&](Level& level) { field.set_value(level, value); });
    } catch (const InputError&) {
      host_.show_toast(tr("Type a number from {} to {}", field.min, field.max));
    }
  };
  host_.prompt_for_text({.title = field.label,
                         .text = std::to_string(field.value),
                         .max_character_count = 6,
                         .on_accept = accept_number});
}

void LevelEditorScreen::prompt_for_level_text(LevelTextField field) {
  const bool is_name = field == LevelTextField::name;
  const auto member = is_name ? &LevelMetadata::name : &LevelMetadata::tip;
  host_.prompt_for_text({.title = is_name ? tr("The level’s name") : tr("A tip for the player"),
                         .text = document_.get_level().metadata.*member,
                         .max_character_count = is_name ? kMaxLevelNameCharacters : kMaxLevelTipCharacters,
                         .on_accept = [this, member](const std::string& text) {
                           edit_level([&](Level& level) { level.metadata.*member = text; });
                         }});
}

void LevelEditorScreen::refresh_status() {
  if (has_same_gameplay(checked_level_, document_.get_level())) {
    return;
  }
  checked_level_ = document_.get_level();
  page_.problem = find_level_problem(checked_level_);
  page_.problem ? rating_.cancel_rating() : rating_.start_rating(checked_level_);
}

games::GameConfig LevelEditorScreen::publish_level() {
  document_.ensure_stored(host_.get_progress());
  host_.get_progress().update_counter_max(counter::kLevelPublished, 1);
  return make_custom_level_config(document_.get_level());
}

}  // namespace brolly::match3
