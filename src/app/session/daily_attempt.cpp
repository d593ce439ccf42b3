#include "app/session/daily_attempt.hpp"

#include <algorithm>
#include <utility>

#include "app/services/arcade_achievements.hpp"
#include "app/session/daily_records.hpp"

namespace brolly::app {

using storage::Connection;
using storage::DailyResult;

DailyAttempt::DailyAttempt(SessionServices services, std::string game_id, Date date, const SessionData& data,
                           bool is_preview)
    : services_(services),
      game_id_(std::move(game_id)),
      date_(date),
      is_ranked_(!is_preview),
      is_over_(data.saved_game && data.saved_game->status.is_over),
      is_done_(data.daily_result && data.daily_result->is_done()) {
  if (const ZonedTimestamp now = services.platform.get_current_time(); now.get_date() == date) {
    unrecorded_play_time_ = now;
  }
  if (const std::optional<DailyResult>& stored = data.daily_result) {
    // A forfeited attempt has a final result, although its game is not over.
    is_ranked_ = data.saved_game && data.saved_game->id == stored->saved_game_id && stored->is_over == is_over_;
  }
}

void DailyAttempt::record_status(const GameStatus& status) {
  if (!status.is_started && !status.is_over) {
    return;
  }
  if (const auto timestamp = std::exchange(unrecorded_play_time_, std::nullopt)) {
    record_play_time(*timestamp);
  }
  if (is_in_progress() && (status.is_over || status.is_won)) {
    is_over_ = status.is_over;
    if (is_over_ || !is_done_) {
      update_medal_counters(services_.store, services_.arcade_progress, services_.game_count);
    }
    mark_as_done();
  }
}

void DailyAttempt::forfeit_attempt() {
  is_ranked_ = false;
  services_.store.write(
      [date = date_, game_id = game_id_](Connection& connection) { finalise_daily_result(connection, date, game_id); });
  update_medal_counters(services_.store, services_.arcade_progress, services_.game_count);
  mark_as_done();
}

void DailyAttempt::record_play_time(ZonedTimestamp timestamp) {
  services_.store.write([timestamp](Connection& connection) { record_daily_play(connection, timestamp); });
  services_.store.read_async([timestamp](Connection& connection) { return load_streak(connection, timestamp); },
                             [&progress = services_.arcade_progress](Streak streak) {
                               progress.update_counter_max(counter::kLongestStreak, streak.longest);
                             });
}

void DailyAttempt::mark_as_done() {
  if (std::exchange(is_done_, true)) {
    return;
  }
  services_.store.read_async(
      [date = date_](Connection& connection) { return load_daily_results(connection, date, date); },
      [services = services_](const std::vector<DailyResult>& results) {
        if (std::ranges::count_if(results, &DailyResult::is_done) == services.game_count) {
          services.arcade_progress.increment_counter(counter::kFullDays, 1);
        }
      });
}

}  // namespace brolly::app
