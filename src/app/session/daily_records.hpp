#pragma once

// What a game's progress stores about each date's challenge, beside its storage::DailyResult. These are strings rather
// than counters, because all counters are loaded at start-up.

#include <string>

#include "core/date.hpp"
#include "core/game_status.hpp"
#include "core/progress_store.hpp"
#include "storage/store.hpp"

namespace brolly::app {

/// Returns the longest prefix of the keys of all dates from `first_date` to `last_date`.
[[nodiscard]] std::string get_daily_key_prefix(Date first_date, Date last_date);
[[nodiscard]] std::string get_daily_par_key(Date date);

/// `picture` is the AnyGameInstance::format_emoji_picture of the ranked attempt at `score`.
void store_daily_picture(ProgressStore& progress, Date date, Score score, const std::string& picture);
/// Returns "" unless the stored picture is of `score`. Release 1.0.0 stored none, and an import may replace the result.
[[nodiscard]] std::string find_daily_picture(const ProgressStore& progress, Date date, Score score);

/// Counts the medals of all stored results that have a par, for the arcade's achievements.
void update_medal_counters(storage::Store& store, ProgressStore& arcade_progress, int game_count);

}  // namespace brolly::app
