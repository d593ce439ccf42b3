#include "app/session/daily_share_service.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <optional>
#include <utility>

#include "app/session/daily_records.hpp"

namespace brolly::app {
namespace {

const char* get_medal_emoji(std::optional<games::Medal> medal) {
  constexpr std::array kEmojis{"🥉", "🥈", "🥇"};
  return medal ? kEmojis.at(std::to_underlying(*medal)) : "✅";
}

}  // namespace

void DailyShareService::copy_results(Date date) {
  pending_date_.reset();
  overview_.load_dates(date, date, platform_.get_current_time(), [this, date] {
    pending_date_ = date;
    update();
  });
}

void DailyShareService::update() {
  if (!pending_date_) {
    return;
  }
  overview_.update(0us);
  const auto is_par_missing = [this](GameController& controller) {
    const DailyEntry entry = overview_.get_entry(controller, *pending_date_);
    return entry.is_done() && !entry.par;
  };
  if (std::ranges::none_of(controllers_, is_par_missing)) {
    platform_.copy_to_clipboard(format_results(*std::exchange(pending_date_, std::nullopt)));
    toasts_.show_toast(tr("Copied to the clipboard"), "copy");
  }
}

ui::RedrawDelay DailyShareService::get_redraw_delay() const {
  return pending_date_ ? DailyParService::kPollInterval : ui::kNoRedraw;
}

std::string DailyShareService::format_results(Date date) const {
  std::string text = std::format("☔ {} · {}", text_layout_.translate(tr("Brolly Arcade")),
                                 text_layout_.translate(LocalisedText::from_date(date)));
  for (GameController& controller : controllers_) {
    const DailyEntry entry = overview_.get_entry(controller, date);
    if (!entry.is_done()) {
      continue;
    }
    const Score score = entry.result->score;
    const std::string picture = find_daily_picture(controller.get_progress(), date, score);
    text += std::format("\n{} {}{} · {}", get_medal_emoji(entry.find_medal()), picture.empty() ? "" : picture + " ",
                        text_layout_.translate(controller.get_info().title),
                        text_layout_.translate(controller.get_definition().format_score(games::kDailyMode, score)));
  }
  if (const int day_count = overview_.get_streak_day_count(); day_count > 0) {
    text += "\n🔥 " + text_layout_.translate(format_streak(day_count));
  }
  return text;
}

}  // namespace brolly::app
