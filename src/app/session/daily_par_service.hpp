#pragma once

#include <deque>
#include <future>
#include <optional>
#include <stop_token>
#include <string>

#include "app/session/session_services.hpp"
#include "core/date.hpp"
#include "games/api/daily_par.hpp"
#include "games/api/game_info.hpp"
#include "ui/screen.hpp"

namespace brolly::app {

/// Computes the pars of one game in the background, and stores each as a string of the game's progress.
class DailyParService {
 public:
  static constexpr ui::RedrawDelay kPollInterval = 50ms;

  /// `info` and `progress` outlive the service.
  DailyParService(SessionServices services, const games::GameInfo& info, ProgressStore& progress)
      : services_(services), info_(info), progress_(progress) {}
  DailyParService(const DailyParService&) = delete;
  DailyParService& operator=(const DailyParService&) = delete;
  ~DailyParService() { stop_source_.request_stop(); }

  /// Returns std::nullopt unless the par has been computed, or its string has been loaded into the progress.
  [[nodiscard]] std::optional<games::DailyPar> find_par(Date date) const;

  /// Queues the par of `date` before all earlier requests, unless find_par has it.
  void request_par(Date date);

  /// Stores a finished par and starts the next. A screen calls it in `update`.
  void poll_results();
  /// Returns the delay until poll_results should be called again.
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const;

 private:
  void start_next_request();

  SessionServices services_;
  const games::GameInfo& info_;
  ProgressStore& progress_;
  std::deque<Date> requested_dates_;
  std::stop_source stop_source_;
  /// The date of `pending_par_`.
  Date pending_date_;
  std::future<std::optional<games::DailyPar>> pending_par_;
};

}  // namespace brolly::app
