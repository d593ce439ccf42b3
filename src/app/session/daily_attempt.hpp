#pragma once

#include <optional>
#include <string>

#include "app/session/session_data.hpp"
#include "app/session/session_services.hpp"

namespace brolly::app {

/// Tracks one attempt at a daily challenge. The first attempt that is started on or after its date is ranked, and the
/// others are practice. SavedGameWriter stores the ranked attempt's result.
class DailyAttempt {
 public:
  DailyAttempt(SessionServices services, std::string game_id, Date date, const SessionData& data, bool is_preview);

  [[nodiscard]] bool is_ranked() const { return is_ranked_; }
  /// Whether it is ranked and its result is not final.
  [[nodiscard]] bool is_in_progress() const { return is_ranked_ && !is_over_; }

  /// Updates the streak and the arcade's counters, after a save with `status`.
  void record_status(const GameStatus& status);

  /// Makes the last saved score the result. What follows is practice.
  void forfeit_attempt();

 private:
  void record_play_time(ZonedTimestamp timestamp);
  /// Counts the day if all its challenges are done. Only the first call has an effect.
  void mark_as_done();

  SessionServices services_;
  std::string game_id_;
  Date date_;
  bool is_ranked_;
  bool is_over_;
  /// It has been counted toward a full day, because it was won or is over.
  bool is_done_;
  /// The time of opening, so that midnight during the game changes nothing. Empty once it is recorded, and for
  /// another day's challenge.
  std::optional<ZonedTimestamp> unrecorded_play_time_;
};

}  // namespace brolly::app
