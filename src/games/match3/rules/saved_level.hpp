#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/progress_store.hpp"
#include "games/match3/rules/level.hpp"

// "My levels". Each branch is one stored string that only the process that created it writes, so two processes and a
// merge of two saves cannot overwrite each other's work. Editing or deleting a level starts a branch that supersedes
// its parent, and two branches from the same parent are both listed.
namespace brolly::match3 {

inline constexpr const char* kSavedLevelKeyPrefix = "my_levels/";

struct BranchRevision {
  std::string branch_id;
  /// Increases with each write to any branch. 0 until the first write.
  std::int64_t number = 0;

  bool operator==(const BranchRevision&) const = default;
};

struct SavedLevel {
  /// Shared by all branches of the level.
  std::string level_id;
  BranchRevision revision;
  /// The revision that this branch supersedes.
  std::optional<BranchRevision> parent;
  bool is_deleted = false;
  /// It may have a LevelProblem.
  Level level;
};

/// These two return a branch that is not stored yet.
[[nodiscard]] SavedLevel make_saved_level(Level level);
[[nodiscard]] SavedLevel start_branch(SavedLevel parent);

/// Assigns the next revision number to `saved_level`, which this process must have created, and stores it.
void store_level(ProgressStore& progress, SavedLevel& saved_level);

/// `strings` are the stored strings whose keys start with kSavedLevelKeyPrefix. Returns the branches that are readable
/// and not superseded, the latest first.
[[nodiscard]] std::vector<SavedLevel> list_saved_levels(const std::map<std::string, std::string>& strings);

}  // namespace brolly::match3
