#include "app/session/daily_overview.hpp"

#include <algorithm>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include "app/session/daily_records.hpp"

namespace brolly::app {

void DailyOverview::load_dates(Date first_date, Date last_date, ZonedTimestamp now, std::function<void()> on_loaded) {
  load_ = loader_.load_async(
      [first_date, last_date, now, game_ids = list_game_ids(controllers_)](storage::Connection& connection) {
        std::vector<storage::ProgressData> records(game_ids.size());
        for (auto&& [game_id, data] : std::views::zip(game_ids, records)) {
          data.strings.append_range(load_strings(connection, game_id, get_daily_key_prefix(first_date, last_date)));
        }
        return std::pair{load_daily_summary(connection, first_date, last_date, now), std::move(records)};
      },
      [this, callback = std::move(on_loaded)](const auto& loaded) {
        summary_ = loaded.first;
        for (auto&& [controller, data] : std::views::zip(controllers_, loaded.second)) {
          controller.get_progress().merge_loaded_data(data);
          for (const storage::DailyResult& result : summary_.results) {
            if (result.game_id == controller.get_info().id && result.is_done()) {
              controller.get_par_service().request_par(result.date);
            }
          }
        }
        if (callback) {
          callback();
        }
      });
}

void DailyOverview::prefetch_pars(Date date) {
  prefetch_date_ = date;
  prefetch_delay_ = kParPrefetchDelay;
}

DailyParService* DailyOverview::find_missing_par() const {
  for (GameController& controller : controllers_) {
    if (prefetch_date_ && !controller.get_par_service().find_par(*prefetch_date_)) {
      return &controller.get_par_service();
    }
  }
  return nullptr;
}

void DailyOverview::update(Duration elapsed) {
  for (GameController& controller : controllers_) {
    controller.get_par_service().poll_results();
  }
  prefetch_delay_ = std::max(prefetch_delay_ - elapsed, 0us);
  if (DailyParService* service = find_missing_par(); service != nullptr && prefetch_delay_ == 0us) {
    service->request_par(*prefetch_date_);
  }
}

ui::RedrawDelay DailyOverview::get_redraw_delay() const {
  ui::RedrawDelay delay = prefetch_delay_ > 0us && find_missing_par() != nullptr ? prefetch_delay_ : ui::kNoRedraw;
  for (GameController& controller : controllers_) {
    delay = std::min(delay, controller.get_par_service().get_redraw_delay());
  }
  return delay;
}

DailyEntry DailyOverview::get_entry(GameController& controller, Date date) const {
  const auto found = std::ranges::find_if(summary_.results, [&](const storage::DailyResult& result) {
    return result.date == date && result.game_id == controller.get_info().id;
  });
  return {found == summary_.results.end() ? std::nullopt : std::optional{*found},
          controller.get_par_service().find_par(date)};
}

}  // namespace brolly::app
