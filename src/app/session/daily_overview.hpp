#pragma once

#include <functional>
#include <optional>

#include "app/services/data_loader.hpp"
#include "app/session/game_controller.hpp"
#include "games/api/daily_par.hpp"
#include "storage/daily_results.hpp"

namespace brolly::app {

/// The state of one game's challenge on one date.
struct DailyEntry {
  /// The ranked attempt, if it has been started.
  std::optional<storage::DailyResult> result;
  /// Empty until it has been computed.
  std::optional<games::DailyPar> par;

  [[nodiscard]] bool is_done() const { return result && result->is_done(); }
  [[nodiscard]] std::optional<games::Medal> find_medal() const {
    return is_done() && par ? par->find_medal(result->score) : std::nullopt;
  }
};

[[nodiscard]] inline LocalisedText format_streak(int day_count) {
  return tr_count("{}-day streak", "{}-day streak", day_count);
}

/// The results, pars and streak of a range of dates, for the launcher, the calendar and "Copy result".
class DailyOverview {
 public:
  static constexpr Duration kParPrefetchDelay = 500ms;

  DailyOverview(GameControllers& controllers, DataLoader& loader) : controllers_(controllers), loader_(loader) {}

  /// `first_date` and `last_date` are inclusive. It also requests the par of each done result that has none stored,
  /// such as one from release 1.0.0.
  void load_dates(Date first_date, Date last_date, ZonedTimestamp now, std::function<void()> on_loaded = {});

  /// Lets `update` compute the missing pars of `date`, one game at a time. It starts after kParPrefetchDelay, so that
  /// it competes neither with start-up nor with a player who goes straight to a game.
  void prefetch_pars(Date date);

  /// Stores the finished pars of every game, and starts the next.
  void update(Duration elapsed);
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const;

  [[nodiscard]] DailyEntry get_entry(GameController& controller, Date date) const;
  [[nodiscard]] int count_done_games(Date date) const { return summary_.count_done_games(date); }
  [[nodiscard]] int get_streak_day_count() const { return summary_.streak.current; }

 private:
  /// Returns the first game that has no par for `prefetch_date_`, or null.
  [[nodiscard]] DailyParService* find_missing_par() const;

  GameControllers& controllers_;
  DataLoader& loader_;
  storage::DailySummary summary_;
  LoadHandle load_;
  std::optional<Date> prefetch_date_;
  Duration prefetch_delay_{};
};

}  // namespace brolly::app
