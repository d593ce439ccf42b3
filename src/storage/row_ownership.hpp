#pragma once

#include <memory>
#include <optional>

#include "storage/saved_game_queries.hpp"

namespace brolly::storage {

/// Optimistic ownership of a row of table `games`. The owned row is the first of `source_id`, `writer_id`,
/// `writer_id` + 1, ... that no other process has written to, so a conflict forks the game instead of overwriting it.
/// It is a plain value, so the storage thread can find the row without calling back.
struct RowOwnership {
  struct RowLocation {
    SavedGameId id{};
    bool is_inserted = false;
    /// The previous row in the sequence, whose steps a new row starts with.
    std::optional<SavedGameId> parent_id;
  };

  /// Also stored in the column `writer` of the rows that this process writes.
  SavedGameId writer_id{};
  /// The row that was resumed, and its revision at that time.
  std::optional<SavedGameId> source_id;
  std::int64_t source_revision = 0;
  /// The ownership before a fork. Its row is the parent of this one's first row.
  std::shared_ptr<const RowOwnership> forked_from;

  [[nodiscard]] RowLocation locate_row(Connection& connection) const;

  /// Returns the row that holds the game's steps: the owned row, or its parent if it is not inserted yet.
  [[nodiscard]] std::optional<SavedGameId> find_step_source(Connection& connection) const;

  /// Returns the owned row, inserting it if necessary. A row with a started parent is marked as a fork, and the
  /// parent as revealed.
  [[nodiscard]] SavedGameId acquire_row(Connection& connection, const GameDescriptor& descriptor) const;
};

}  // namespace brolly::storage
