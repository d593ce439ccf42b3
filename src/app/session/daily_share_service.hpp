#pragma once

#include <optional>
#include <string>

#include "app/services/data_loader.hpp"
#include "app/services/platform_services.hpp"
#include "app/services/toast_queue.hpp"
#include "app/session/daily_overview.hpp"
#include "render/text_layout_engine.hpp"

namespace brolly::app {

/// Copies a day's ranked results to the clipboard: the date, each game's medal, emoji picture and score, and the
/// streak.
class DailyShareService {
 public:
  DailyShareService(GameControllers& controllers, DataLoader& loader, PlatformServices& platform, ToastQueue& toasts,
                    const render::TextLayoutEngine& text_layout)
      : controllers_(controllers),
        platform_(platform),
        toasts_(toasts),
        text_layout_(text_layout),
        overview_(controllers, loader) {}

  /// If a medal needs a par that is still being computed, a later `update` copies the results.
  void copy_results(Date date);
  void update();
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const;

 private:
  [[nodiscard]] std::string format_results(Date date) const;

  GameControllers& controllers_;
  PlatformServices& platform_;
  ToastQueue& toasts_;
  const render::TextLayoutEngine& text_layout_;
  DailyOverview overview_;
  std::optional<Date> pending_date_;
};

}  // namespace brolly::app
