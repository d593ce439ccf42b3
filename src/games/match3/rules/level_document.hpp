#pragma once

#include <cstdint>
#include <vector>

#include "games/match3/rules/saved_level.hpp"

namespace brolly::match3 {

/// Returns the level that "New level" starts from. It is playable.
[[nodiscard]] Level make_blank_level();

/// Whether two levels differ only in their name, tip or star scores.
[[nodiscard]] bool has_same_gameplay(Level first, const Level& second);

/// The level in the editor, with its undo history. Each change is stored at once. The document outlives the editor's
/// screen, so that the history survives a test game.
class LevelDocument {
 public:
  /// `continue_step` extends the previous undo step, as each cell of a drag after the first does.
  enum class UndoMode : std::uint8_t { new_step, continue_step };

  /// Keeps the history if `saved_level` is what this document stored last.
  void open_level(const SavedLevel& saved_level);
  [[nodiscard]] const Level& get_level() const { return saved_level_.level; }

  /// Recounts the obstacle goals of `level`. Returns whether it differs from the current level.
  bool apply_edit(ProgressStore& progress, Level level, UndoMode undo_mode = UndoMode::new_step);
  [[nodiscard]] bool can_undo() const { return !undo_stack_.empty(); }
  [[nodiscard]] bool can_redo() const { return !redo_stack_.empty(); }
  void undo_edit(ProgressStore& progress) { move_in_history(progress, undo_stack_, redo_stack_); }
  void redo_edit(ProgressStore& progress) { move_in_history(progress, redo_stack_, undo_stack_); }

  /// Does nothing unless the gameplay has changed since the star scores were set. It is not an undo step.
  void update_star_scores(ProgressStore& progress, StarScores star_scores);
  /// Stores a new level that has not been edited.
  void ensure_stored(ProgressStore& progress);

 private:
  void move_in_history(ProgressStore& progress, std::vector<Level>& source, std::vector<Level>& destination);
  void replace_level(ProgressStore& progress, Level level);

  SavedLevel saved_level_;
  std::vector<Level> undo_stack_;
  std::vector<Level> redo_stack_;
  bool has_stale_star_scores_ = false;
};

}  // namespace brolly::match3
