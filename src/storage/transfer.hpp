#pragma once

// Operations on the whole save. Run them with Store::run_async or Store::run_blocking. An error is one line that names
// the cause, and means that nothing has changed.

#include <cstdint>
#include <expected>
#include <filesystem>
#include <optional>
#include <string>

#include "core/date.hpp"

namespace brolly::storage {

class SaveFile;

inline constexpr std::uintmax_t kMaxImportBytes = std::uintmax_t{1} << 30;

/// Retries the pending writes. Returns false if progress is still unsaved.
[[nodiscard]] bool flush_progress(SaveFile& file);
/// Calls flush_progress, and returns the cause if progress is still unsaved.
[[nodiscard]] std::optional<std::string> flush_and_get_error(SaveFile& file);

[[nodiscard]] std::filesystem::path get_save_path(SaveFile& file);

/// Writes all progress, unsaved moves included, to one file. Returns the number of started games in it.
[[nodiscard]] std::expected<std::int64_t, std::string> export_save(SaveFile& file, const std::filesystem::path& path);

/// Merges an exported file or a brolly.db into the save. Returns the number of games that were added or updated.
[[nodiscard]] std::expected<std::int64_t, std::string> import_save(SaveFile& file, const std::filesystem::path& path);

/// Takes a snapshot, then deletes the games, records, counters and daily results of `game_id`. Without `game_id` it
/// deletes those of every game, and the streak. The strings of `settings_id` are kept. So are the daily results of
/// `today`, which become final, so that a reset gives no second ranked attempt.
[[nodiscard]] std::expected<void, std::string> reset_progress(SaveFile& file, const std::optional<std::string>& game_id,
                                                              const std::string& settings_id, Date today);

[[nodiscard]] bool can_undo_reset(SaveFile& file);

/// Merges back all that resets have deleted since the last undo. A daily attempt that a reset made final continues,
/// unless its challenge has been practised since.
[[nodiscard]] std::expected<void, std::string> undo_reset(SaveFile& file);

}  // namespace brolly::storage
