#pragma once

// Queries on the resumable rows of table `games`: every unfinished game and the latest finished ones.

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "core/game_status.hpp"
#include "storage/saved_game_id.hpp"

namespace brolly::storage {

class Connection;

/// For each game id. Older finished games keep only their score.
inline constexpr int kMaxFinishedGameCount = 20;

/// The columns that never change.
struct GameDescriptor {
  std::string game_id;
  std::string slot_key;
  /// Empty if the game does not count for records.
  std::optional<std::string> variant_key;
  std::string config_json;
  /// The game was created while its level was locked or its date was in the future.
  bool is_preview = false;
};

struct SavedGameRow {
  SavedGameId id{};
  GameDescriptor descriptor;
  /// JSON text.
  std::string state;
  GameStatus status;
  std::chrono::sys_seconds played_at;
  /// Greater for a game played later, even if the system clock was changed.
  std::int64_t play_order = 0;
  std::int64_t revision = 0;
  /// See RecordOptions.
  bool is_practice = false;
  /// It was copied from a started game.
  bool is_fork = false;
  /// It has a copy, which can show its random values in advance.
  bool is_revealed = false;
  /// It is not started, and a process has it open or was killed while it had.
  bool is_in_use = false;
};

/// Returns std::nullopt if game `id` does not exist or has no state.
[[nodiscard]] std::optional<SavedGameRow> load_game(Connection& connection, SavedGameId id);

[[nodiscard]] std::optional<SavedGameRow> load_last_played_game(Connection& connection, const std::string& game_id);

/// Returns the latest game in the slot, unless it is over.
[[nodiscard]] std::optional<SavedGameRow> find_unfinished_game(Connection& connection, const std::string& game_id,
                                                               const std::string& slot_key);

/// Returns the ids of started games: the unfinished ones with at least `min_score`, then the others, each latest first.
[[nodiscard]] std::vector<SavedGameId> list_recent_game_ids(Connection& connection, const std::string& game_id,
                                                            Score min_score);

/// Deletes the game's state and steps, and keeps its score.
void discard_game(Connection& connection, SavedGameId id);

/// Moves an invalid state to table `set_aside`.
void quarantine_game(Connection& connection, SavedGameId id, const std::string& reason);

/// Deletes the unstarted games in `descriptor`'s slot, and discards finished games beyond kMaxFinishedGameCount.
void prune_games(Connection& connection, const GameDescriptor& descriptor);

}  // namespace brolly::storage
