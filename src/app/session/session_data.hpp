#pragma once

#include <optional>
#include <span>
#include <string>

#include "games/api/game_config.hpp"
#include "storage/daily_results.hpp"
#include "storage/saved_game_writer.hpp"
#include "storage/sqlite_progress_store.hpp"
#include "storage/variant_stats.hpp"

namespace brolly::app {

/// What must be read from the database before a game opens.
struct SessionData {
  storage::VariantStats stats;
  storage::ProgressData progress;
  /// The ranked attempt of the game's date, if it has been started.
  std::optional<storage::DailyResult> daily_result;
  /// These two are set when a saved game is resumed.
  std::optional<storage::SavedGameRow> saved_game;
  storage::StepRange last_steps;
};

/// `saved_game` is empty for a new game. A ranked attempt in progress on the date of `config` replaces it, so that all
/// processes share that attempt, and none can practise during it.
[[nodiscard]] SessionData load_session_data(storage::Connection& connection, const std::string& game_id,
                                            const games::GameConfig& config, std::span<const std::string> string_keys,
                                            std::optional<storage::SavedGameRow> saved_game);

/// A preview has a slot of its own, so that it is not resumed once its level is unlocked or its date has come.
[[nodiscard]] std::string get_slot_key(const games::GameConfig& config, bool is_preview);

/// Returns the unfinished game to resume for `config`. A preview falls back to the ordinary slot, which format 1
/// used for all games.
[[nodiscard]] std::optional<storage::SavedGameRow> find_game_to_resume(storage::Connection& connection,
                                                                       const std::string& game_id,
                                                                       const games::GameConfig& config,
                                                                       bool is_preview);

}  // namespace brolly::app
