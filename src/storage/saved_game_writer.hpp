#pragma once

#include <atomic>
#include <chrono>
#include <limits>
#include <memory>
#include <optional>
#include <string>

#include "core/date.hpp"
#include "core/step_log.hpp"
#include "storage/row_ownership.hpp"

namespace brolly::storage {

class Store;

/// Consecutive steps of one game.
struct StepRange {
  std::int64_t first_index = 0;
  StepLog::Steps steps;

  [[nodiscard]] std::int64_t get_end_index() const { return first_index + std::ssize(steps); }
};

/// Returns the last steps of game `id`, with which to resume it.
[[nodiscard]] StepRange load_last_steps(Connection& connection, SavedGameId id);

/// How one save affects the records, beyond what its GameStatus says.
struct RecordOptions {
  /// The score goes to the practice best, unless it is assisted.
  bool is_practice = false;
  /// After one save with false, the game never changes the totals again.
  bool is_in_totals = true;
  /// Set if the game is the ranked attempt of that date, whose result is then stored with it.
  std::optional<Date> ranked_date;
};

/// Writes the row and the steps of the game in progress. No method waits for the database.
class SavedGameWriter final : public StepLog {
 public:
  /// For a new game, whose row is inserted by the first save.
  SavedGameWriter(Store& store, GameDescriptor descriptor);
  /// For a resumed game. `last_steps` comes from load_last_steps.
  SavedGameWriter(Store& store, const SavedGameRow& row, StepRange last_steps);
  SavedGameWriter(const SavedGameWriter&) = delete;
  SavedGameWriter& operator=(const SavedGameWriter&) = delete;
  ~SavedGameWriter() override = default;

  // A change that another process causes shows in these three once a later save has run on the storage thread.

  [[nodiscard]] bool is_fork() const { return row_flags_->is_fork; }
  /// Whether the game was copied before it ended.
  [[nodiscard]] bool is_revealed() const { return row_flags_->is_revealed; }
  /// Whether a save with a `ranked_date` was dropped, because another process had continued or ended that attempt.
  [[nodiscard]] bool is_superseded() const { return row_flags_->is_superseded; }

  /// Stores `state` and the steps written since the last save in one transaction, and makes this the last played game.
  void save_state(std::string state, const GameStatus& status, std::chrono::sys_seconds now,
                  const RecordOptions& options = {});

  /// Clears SavedGameRow::is_in_use, which the save of a game that is not started sets.
  void release_row();

  /// Leaves the row as last saved. Later saves go to a copy of it.
  void fork_save();

  void write_step(std::int64_t index, std::string step) override;
  [[nodiscard]] std::optional<Steps> read_steps(std::int64_t first, std::int64_t last) override;

 private:
  /// Write jobs only ever set these, so repeating a job is harmless.
  struct RowFlags {
    std::atomic<bool> is_fork = false;
    std::atomic<bool> is_revealed = false;
    std::atomic<bool> is_superseded = false;
  };

  static constexpr std::int64_t kNoIndex = std::numeric_limits<std::int64_t>::max();

  /// Starts loading the steps from `first` up to the cached ones, unless a load is pending.
  void load_earlier_steps(std::int64_t first);

  Store& store_;
  GameDescriptor descriptor_;
  RowOwnership ownership_;
  std::shared_ptr<RowFlags> row_flags_ = std::make_shared<RowFlags>();
  std::string saved_state_;
  /// Always extends to the end of the log.
  StepRange cache_;
  /// The step before this index is missing from the database, so no earlier step can be used.
  std::int64_t first_stored_index_ = 0;
  std::int64_t first_unsaved_index_ = kNoIndex;
  /// Non-null while a load is pending. Resetting it cancels the load's callback.
  std::shared_ptr<void> pending_load_;
};

}  // namespace brolly::storage
