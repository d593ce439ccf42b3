#include "games/match3/screens/custom_level_actions.hpp"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "games/match3/rules/level_format.hpp"
#include "games/match3/screens/level_editor_screen.hpp"

namespace brolly::match3 {

CustomLevelActions::CustomLevelActions(games::GameHost& host, LevelDocument& document, games::GameConfig config)
    : host_(host),
      document_(document),
      config_(std::move(config)),
      level_(try_parse_level(config_.level_text.value_or(""))) {
  load_ = host_.load_strings(kSavedLevelKeyPrefix, [this](const std::map<std::string, std::string>& strings) {
    for (const SavedLevel& saved_level : list_saved_levels(strings)) {
      // Parsing normalises the name and the tip, so the texts are compared too.
      const bool is_same_level = saved_level.level == level_ || format_level(saved_level.level) == config_.level_text;
      if (is_same_level && !saved_level.is_deleted && !saved_level_id_) {
        saved_level_id_ = saved_level.level_id;
      }
    }
  });
}

ui::Button CustomLevelActions::make_edit_button() {
  if (!saved_level_id_) {
    return {.label = tr("Keep level"),
            .icon = "import",
            .shortcut = Command::autoplay,
            .on_activate = [this] { keep_level(); },
            .is_enabled = level_.has_value()};
  }
  return {.label = tr("Edit level"), .icon = "pencil", .shortcut = Command::autoplay, .on_activate = [this] {
            load_ = host_.load_strings(kSavedLevelKeyPrefix, std::bind_front(&CustomLevelActions::open_editor, this));
          }};
}

ui::Button CustomLevelActions::make_copy_button() {
  return {.label = tr("Copy code"), .icon = "copy", .on_activate = [this] { host_.copy_game_code(config_); }};
}

void CustomLevelActions::keep_level() {
  if (level_) {
    SavedLevel saved_level = make_saved_level(*level_);
    store_level(host_.get_progress(), saved_level);
    saved_level_id_ = saved_level.level_id;
    host_.show_toast(tr("Kept in My levels"));
  }
}

void CustomLevelActions::open_editor(const std::map<std::string, std::string>& strings) {
  const std::vector<SavedLevel> levels = list_saved_levels(strings);
  const auto found = std::ranges::find_if(levels, [&](const SavedLevel& saved_level) {
    return saved_level.level_id == saved_level_id_ && !saved_level.is_deleted;
  });
  if (found != levels.end()) {
    host_.push_screen(std::make_unique<LevelEditorScreen>(host_, document_, *found));
  } else if (level_) {
    // The level was deleted during the game.
    host_.push_screen(std::make_unique<LevelEditorScreen>(host_, document_, make_saved_level(*level_)));
  }
}

}  // namespace brolly::match3
