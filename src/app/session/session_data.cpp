#include "app/session/session_data.hpp"

#include <utility>

namespace brolly::app {

using storage::SavedGameRow;

namespace {

/// Returns the game of the ranked daily attempt `result`, unless that result is final.
std::optional<SavedGameRow> load_attempt_in_progress(storage::Connection& connection,
                                                     const std::optional<storage::DailyResult>& result) {
  return result && !result->is_over ? load_game(connection, result->saved_game_id) : std::nullopt;
}

}  // namespace

SessionData load_session_data(storage::Connection& connection, const std::string& game_id,
                              const games::GameConfig& config, std::span<const std::string> string_keys,
                              std::optional<SavedGameRow> saved_game) {
  SessionData data{.stats = load_single_variant_stats(connection, game_id, config.get_variant_key()),
                   .progress = load_progress(connection, game_id, string_keys),
                   .daily_result = config.date ? load_daily_result(connection, *config.date, game_id) : std::nullopt};
  data.saved_game = load_attempt_in_progress(connection, data.daily_result);
  if (!data.saved_game) {
    data.saved_game = std::move(saved_game);
  }
  if (data.saved_game) {
    data.last_steps = load_last_steps(connection, data.saved_game->id);
  }
  return data;
}

std::string get_slot_key(const games::GameConfig& config, bool is_preview) {
  return config.get_slot_key() + (is_preview ? " preview" : "");
}

std::optional<SavedGameRow> find_game_to_resume(storage::Connection& connection, const std::string& game_id,
                                                const games::GameConfig& config, bool is_preview) {
  // An attempt that was started from a challenge code is in the slot of that challenge.
  if (config.date && !config.challenge && !config.ghost) {
    if (auto attempt = load_attempt_in_progress(connection, load_daily_result(connection, *config.date, game_id))) {
      return attempt;
    }
  }
  std::optional<SavedGameRow> row = find_unfinished_game(connection, game_id, get_slot_key(config, is_preview));
  return row || !is_preview ? row : find_unfinished_game(connection, game_id, config.get_slot_key());
}

}  // namespace brolly::app
