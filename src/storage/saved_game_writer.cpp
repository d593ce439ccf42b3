#include "storage/saved_game_writer.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "storage/connection.hpp"
#include "storage/daily_results.hpp"
#include "storage/store.hpp"

namespace brolly::storage {
namespace {

/// A read this close to the first cached step loads earlier steps in advance.
constexpr std::int64_t kReadAheadStepCount = StepLog::kResidentStepCount / 2;

void mark_as_last_played(Connection& connection, SavedGameId id) {
  connection.execute_sql(
      "UPDATE games SET turn = (SELECT max(turn) + 1 FROM games)"
      " WHERE id = ? AND (turn = 0 OR turn < (SELECT max(turn) FROM games))",
      id);
}

void set_in_use(Connection& connection, SavedGameId id, bool is_in_use) {
  connection.execute_sql("UPDATE games SET in_use = ?1 WHERE id = ?2 AND NOT begun AND in_use != ?1", is_in_use, id);
}

/// Whether the stored attempt for the date and game of `result` is another row's, or has ended without `result`.
bool is_attempt_superseded(Connection& connection, const DailyResult& result) {
  const std::optional<DailyResult> stored = load_daily_result(connection, result.date, result.game_id);
  return stored && (stored->saved_game_id != result.saved_game_id || (stored->is_over && !result.is_over));
}

/// Also deletes the steps after `range`.
void save_steps(Connection& connection, SavedGameId id, const StepRange& range) {
  connection.execute_sql("DELETE FROM history WHERE game_id = ? AND step >= ?", id, range.first_index);
  for (std::int64_t index = range.first_index; const std::string& step : range.steps) {
    connection.execute_sql("INSERT INTO history VALUES (?, ?, ?)", id, index++, step);
  }
}

/// Returns the steps in [first, last) that come after any missing one.
StepRange load_steps(Connection& connection, std::optional<SavedGameId> id, std::int64_t first, std::int64_t last) {
  auto rows = connection.query_rows(
      "SELECT step, text FROM history WHERE game_id = ? AND step >= ? AND step < ? ORDER BY step DESC",
      [](Connection::Row& row) { return std::pair{row.getColumn(0).getInt64(), row.getColumn(1).getString()}; }, id,
      std::max<std::int64_t>(first, 0), last);
  StepRange range{last};
  for (auto row = rows.begin(); row != rows.end() && row->first == range.first_index - 1; ++row) {
    range.steps.push_back(std::move(row->second));
    --range.first_index;
  }
  std::ranges::reverse(range.steps);
  return range;
}

}  // namespace

StepRange load_last_steps(Connection& connection, SavedGameId id) {
  const std::int64_t end_index =
      std::max<std::int64_t>(*connection.query_int("SELECT max(step) + 1 FROM history WHERE game_id = ?", id), 0);
  return load_steps(connection, id, end_index - StepLog::kResidentStepCount, end_index);
}

SavedGameWriter::SavedGameWriter(Store& store, GameDescriptor descriptor)
    : store_(store), descriptor_(std::move(descriptor)), ownership_{store.generate_id()} {}

SavedGameWriter::SavedGameWriter(Store& store, const SavedGameRow& row, StepRange last_steps)
    : store_(store),
      descriptor_(row.descriptor),
      ownership_{store.generate_id(), row.id, row.revision},
      saved_state_(row.state),
      cache_(std::move(last_steps)) {
  row_flags_->is_fork = row.is_fork;
  // A copy that is made after the end reveals nothing.
  row_flags_->is_revealed = row.is_revealed && (!row.status.is_over || row.status.is_assisted);
}

void SavedGameWriter::save_state(std::string state, const GameStatus& status, std::chrono::sys_seconds now,
                                 const RecordOptions& options) {
  StepRange unsaved{std::exchange(first_unsaved_index_, kNoIndex)};
  if (unsaved.first_index != kNoIndex) {
    unsaved.steps.assign(cache_.steps.begin() + (unsaved.first_index - cache_.first_index), cache_.steps.end());
  } else if (state == saved_state_) {
    // Opening a game without changing it must not take its row from another process.
    store_.write(
        [ownership = ownership_](Connection& connection) {
          const SavedGameId id = ownership.locate_row(connection).id;
          mark_as_last_played(connection, id);
          set_in_use(connection, id, true);
        },
        WriteKind::bookkeeping);
    return;
  }
  saved_state_ = state;
  const bool has_new_steps = !unsaved.steps.empty();
  store_.write(
      [ownership = ownership_, descriptor = descriptor_, state = std::move(state), status, now, options,
       unsaved = std::move(unsaved), row_flags = row_flags_](Connection& connection) {
        const bool is_started = status.is_started || status.is_over;
        if (options.ranked_date) {
          const DailyResult result{*options.ranked_date, descriptor.game_id, ownership.locate_row(connection).id,
                                   status.score, status.is_over};
          if (is_attempt_superseded(connection, result)) {
            row_flags->is_superseded = true;
            return;
          }
          if (is_started) {
            save_daily_result(connection, result);
          }
        }
        const SavedGameId id = ownership.acquire_row(connection, descriptor);
        const auto read_flags = [&](Connection::Row& row) {
          row_flags->is_fork = row_flags->is_fork || row.getColumn(0).getInt() != 0;
          row_flags->is_revealed = row_flags->is_revealed || row.getColumn(1).getInt() != 0;
          return true;
        };
        connection.query_rows(
            "UPDATE games SET state = ?1, score = ?2, over = ?3, begun = begun OR ?4, in_use = NOT ?4,"
            " assisted = ?5 OR revealed, ranked = ?6, practice = ?7 OR forked, in_totals = in_totals AND ?8,"
            " win_cost = ?9, played_at = ?10, writer = ?11, revision = revision + 1 WHERE id = ?12"
            " RETURNING forked, revealed",
            read_flags, state, status.score, status.is_over, is_started, status.is_assisted, status.is_ranked,
            options.is_practice, options.is_in_totals, status.win_cost, now.time_since_epoch().count(),
            ownership.writer_id, id);
        mark_as_last_played(connection, id);
        save_steps(connection, id, unsaved);
      },
      status.is_started ? WriteKind::progress : WriteKind::bookkeeping);

  // After an undo the current step is not at the end of the log, so only a new step may evict earlier ones.
  if (has_new_steps && std::ssize(cache_.steps) > 2 * kResidentStepCount) {
    cache_.first_index = cache_.get_end_index() - kResidentStepCount;
    cache_.steps.erase(cache_.steps.begin(), cache_.steps.end() - kResidentStepCount);
    pending_load_.reset();
  }
}

void SavedGameWriter::release_row() {
  store_.write([ownership = ownership_](
                   Connection& connection) { set_in_use(connection, ownership.locate_row(connection).id, false); },
               WriteKind::bookkeeping);
}

void SavedGameWriter::fork_save() {
  row_flags_ = std::make_shared<RowFlags>(true);
  ownership_ = {.writer_id = store_.generate_id(), .forked_from = std::make_shared<RowOwnership>(ownership_)};
  saved_state_.clear();
}

void SavedGameWriter::write_step(std::int64_t index, std::string step) {
  if (index < cache_.first_index || index > cache_.get_end_index()) {
    cache_.first_index = index;
    first_unsaved_index_ = index;
    first_stored_index_ = 0;
    pending_load_.reset();
  }
  cache_.steps.resize(static_cast<std::size_t>(index - cache_.first_index));
  cache_.steps.push_back(std::move(step));
  first_unsaved_index_ = std::min(first_unsaved_index_, index);
}

std::optional<StepLog::Steps> SavedGameWriter::read_steps(std::int64_t first, std::int64_t last) {
  first = std::max<std::int64_t>(first, 0);
  last = std::min(last, cache_.get_end_index());
  if (first >= last || first < first_stored_index_) {
    return Steps{};
  }
  if (first < cache_.first_index + kReadAheadStepCount && cache_.first_index > first_stored_index_) {
    load_earlier_steps(first - kResidentStepCount);
  }
  if (first < cache_.first_index) {
    return std::nullopt;
  }
  return Steps{cache_.steps.begin() + (first - cache_.first_index), cache_.steps.begin() + (last - cache_.first_index)};
}

void SavedGameWriter::load_earlier_steps(std::int64_t first) {
  if (pending_load_) {
    return;
  }
  pending_load_ = std::make_shared<bool>();
  store_.read_async(
      [ownership = ownership_, first, last = cache_.first_index](Connection& connection) {
        return load_steps(connection, ownership.find_step_source(connection), first, last);
      },
      [this, first, load = std::weak_ptr{pending_load_}](StepRange range) {
        if (load.expired()) {
          return;
        }
        pending_load_.reset();
        first_stored_index_ = range.first_index > first ? range.first_index : 0;
        range.steps.append_range(std::views::as_rvalue(cache_.steps));
        cache_ = std::move(range);
      });
}

}  // namespace brolly::storage
