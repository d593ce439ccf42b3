#include "games/match3/rules/level_document.hpp"

#include <utility>

#include "games/match3/rules/level_brush.hpp"

namespace brolly::match3 {

Level make_blank_level() {
  return {.metadata = {.star_scores = {13500, 14250}},
          .layout = Board{7, 7, {kRandomAnimal}},
          .animal_kinds = get_first_animal_kinds(5),
          .move_limit = 20,
          .goals = {{GoalKind::fox, 30}}};
}

bool has_same_gameplay(Level first, const Level& second) {
  first.metadata = second.metadata;
  return first == second;
}

void LevelDocument::open_level(const SavedLevel& saved_level) {
  if (saved_level.revision != saved_level_.revision) {
    *this = {};
    saved_level_ = start_branch(saved_level);
  }
}

bool LevelDocument::apply_edit(ProgressStore& progress, Level level, UndoMode undo_mode) {
  for (Goal& goal : level.goals) {
    if (is_obstacle(goal.kind)) {
      goal.remaining_count = count_goal_items(level.layout, goal.kind);
    }
  }
  if (level == get_level()) {
    return false;
  }
  if (undo_mode == UndoMode::new_step) {
    undo_stack_.push_back(get_level());
  }
  redo_stack_.clear();
  replace_level(progress, std::move(level));
  return true;
}

void LevelDocument::update_star_scores(ProgressStore& progress, StarScores star_scores) {
  if (std::exchange(has_stale_star_scores_, false)) {
    saved_level_.level.metadata.star_scores = star_scores;
    store_level(progress, saved_level_);
  }
}

void LevelDocument::ensure_stored(ProgressStore& progress) {
  if (saved_level_.revision.number == 0 && !saved_level_.parent) {
    store_level(progress, saved_level_);
  }
}

void LevelDocument::move_in_history(ProgressStore& progress, std::vector<Level>& source,
                                    std::vector<Level>& destination) {
  if (!source.empty()) {
    destination.push_back(get_level());
    Level level = std::move(source.back());
    source.pop_back();
    if (has_same_gameplay(level, get_level())) {
      level.metadata.star_scores = get_level().metadata.star_scores;
    }
    replace_level(progress, std::move(level));
  }
}

void LevelDocument::replace_level(ProgressStore& progress, Level level) {
  has_stale_star_scores_ |= !has_same_gameplay(level, get_level());
  saved_level_.level = std::move(level);
  store_level(progress, saved_level_);
}

}  // namespace brolly::match3
