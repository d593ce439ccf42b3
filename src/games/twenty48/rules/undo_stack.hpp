#pragma once

#include <cstdint>
#include <expected>
#include <optional>
#include <vector>

#include "core/step_log.hpp"
#include "games/twenty48/rules/move.hpp"

namespace brolly::twenty48 {

/// The undo and redo entries of one game. Step i of the log holds the state after i moves, including the generator, so
/// undo and redo read one step, and a repeated move spawns the same tile. The top of the stack is the `move_count` of
/// the current state. Nothing is cached, so a lookup that fails while its step is loading can be repeated.
class UndoStack {
 public:
  enum class LookupError : std::uint8_t { loading, missing };
  using LookupResult = std::expected<UndoEntry, LookupError>;

  explicit UndoStack(StepLog& step_log) : step_log_(step_log) {}

  /// Also removes all redo entries.
  void push_entry(const UndoEntry& entry);

  /// Returns the entry whose move led to `current`. A corrupt entry counts as missing.
  [[nodiscard]] LookupResult find_undo_entry(const GameState& current) const;
  /// Returns the entry whose move was played from `current` and then undone.
  [[nodiscard]] LookupResult find_redo_entry(const GameState& current) const;

  /// True while the entry is loading: the end of the log is always in memory, so a step that is loading precedes it.
  [[nodiscard]] bool can_redo(const GameState& current) const {
    return find_redo_entry(current) != std::unexpected(LookupError::missing);
  }

  /// Returns the entries in [first, last) up to the first missing or corrupt one, or std::nullopt while they are
  /// loading. `current` supplies the mode and the board size.
  [[nodiscard]] std::optional<std::vector<UndoEntry>> read_entries(std::int64_t first, std::int64_t last,
                                                                   const GameState& current) const;

 private:
  [[nodiscard]] LookupResult read_entry(std::int64_t index, const GameState& current) const;

  StepLog& step_log_;
};

}  // namespace brolly::twenty48
