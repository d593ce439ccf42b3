#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/date.hpp"
#include "core/game_status.hpp"
#include "core/streak.hpp"
#include "storage/saved_game_id.hpp"

namespace brolly::storage {

class Connection;

/// The ranked attempt at one game's daily challenge: a row of table `first_tries`.
struct DailyResult {
  Date date;
  std::string game_id;
  SavedGameId saved_game_id{};
  Score score = 0;
  bool is_over = false;
  /// The attempt is in progress, and its saved state has `won`. It is only loaded, never stored.
  bool is_won_in_progress = false;

  /// A won attempt is done, although its score can still rise.
  [[nodiscard]] bool is_done() const { return is_over || is_won_in_progress; }
};

/// `first_date` and `last_date` are inclusive.
[[nodiscard]] std::vector<DailyResult> load_daily_results(Connection& connection, Date first_date, Date last_date);

[[nodiscard]] std::optional<DailyResult> load_daily_result(Connection& connection, Date date,
                                                           const std::string& game_id);

/// Makes the stored score of that date and game final.
void finalise_daily_result(Connection& connection, Date date, const std::string& game_id);

/// Does nothing if the stored attempt for that date and game is over, or has another `saved_game_id`.
void save_daily_result(Connection& connection, const DailyResult& result);

/// Records, for the streak, that a challenge was played on its own date.
void record_daily_play(Connection& connection, ZonedTimestamp timestamp);

[[nodiscard]] Streak load_streak(Connection& connection, ZonedTimestamp now);

struct DailySummary {
  std::vector<DailyResult> results;
  Streak streak;

  [[nodiscard]] int count_done_games(Date date) const;
};

/// Combines load_daily_results and load_streak.
[[nodiscard]] DailySummary load_daily_summary(Connection& connection, Date first_date, Date last_date,
                                              ZonedTimestamp now);

}  // namespace brolly::storage
