#include "app/session/daily_par_service.hpp"

#include "app/session/daily_records.hpp"
#include "games/api/config_resolution.hpp"

namespace brolly::app {

std::optional<games::DailyPar> DailyParService::find_par(Date date) const {
  return games::DailyPar::parse_text(progress_.get_string(get_daily_par_key(date)));
}

void DailyParService::request_par(Date date) {
  std::erase(requested_dates_, date);
  requested_dates_.push_front(date);
  start_next_request();
}

void DailyParService::poll_results() {
  if (pending_par_.valid() && pending_par_.wait_for(0s) == std::future_status::ready) {
    progress_.set_string(get_daily_par_key(pending_date_), pending_par_.get().value().format_text());
    update_medal_counters(services_.store, services_.arcade_progress, services_.game_count);
    start_next_request();
  }
}

ui::RedrawDelay DailyParService::get_redraw_delay() const {
  return pending_par_.valid() ? kPollInterval : ui::kNoRedraw;
}

void DailyParService::start_next_request() {
  while (!pending_par_.valid() && !requested_dates_.empty()) {
    pending_date_ = requested_dates_.front();
    requested_dates_.pop_front();
    if (!find_par(pending_date_)) {
      pending_par_ = std::async(std::launch::async, games::compute_daily_par, info_.simulate_daily,
                                games::get_daily_seed(info_, pending_date_), stop_source_.get_token());
    }
  }
}

}  // namespace brolly::app
