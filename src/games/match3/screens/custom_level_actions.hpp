#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "games/api/game_host.hpp"
#include "games/match3/rules/level_document.hpp"

namespace brolly::match3 {

/// The buttons of a game whose level came from the editor, a file or a code.
class CustomLevelActions {
 public:
  /// `config` has a `level_text`.
  CustomLevelActions(games::GameHost& host, LevelDocument& document, games::GameConfig config);
  CustomLevelActions(const CustomLevelActions&) = delete;
  CustomLevelActions& operator=(const CustomLevelActions&) = delete;

  /// Returns "Edit" if the level is in My levels, and otherwise "Keep".
  [[nodiscard]] ui::Button make_edit_button();
  [[nodiscard]] ui::Button make_copy_button();

 private:
  void keep_level();
  /// Opens the level's latest revision, which may be newer than the one being played.
  void open_editor(const std::map<std::string, std::string>& strings);

  games::GameHost& host_;
  LevelDocument& document_;
  games::GameConfig config_;
  /// Empty if `config_.level_text` is invalid, which a restored game does not check.
  std::optional<Level> level_;
  std::optional<std::string> saved_level_id_;
  std::shared_ptr<void> load_;
};

}  // namespace brolly::match3
