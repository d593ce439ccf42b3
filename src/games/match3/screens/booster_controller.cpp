#include "games/match3/screens/booster_controller.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "games/match3/rules/boosters.hpp"

namespace brolly::match3 {

bool BoosterController::is_available(Booster booster) const {
  return can_use_booster(state_, booster) && get_booster_stock(progress_)[booster] > 0;
}

std::vector<Booster> BoosterController::list_available_boosters() const {
  return kBoosters | std::views::filter([&](Booster booster) { return is_available(booster); }) |
         std::ranges::to<std::vector>();
}

std::optional<Booster> BoosterController::find_adjacent_booster(int step) const {
  std::vector<Booster> boosters = list_available_boosters();
  if (step < 0) {
    std::ranges::reverse(boosters);
  }
  const auto next = std::ranges::find_if(boosters, [&](Booster booster) {
    return !selection_ || (step < 0 ? booster < *selection_ : booster > *selection_);
  });
  return next == boosters.end() ? std::nullopt : std::optional{*next};
}

void BoosterController::record_earnings(const BoosterStock& previous_stock, std::optional<Booster> spent_booster) {
  const BoosterStock stock = get_booster_stock(progress_);
  for (const Booster booster : kBoosters) {
    for (int count = previous_stock[booster] - (booster == spent_booster ? 1 : 0); count < stock[booster]; ++count) {
      unannounced_boosters_.push_back(booster);
    }
  }
}

Booster BoosterController::announce_booster() {
  constexpr Duration kPulseDuration = 700ms;
  const Booster booster = unannounced_boosters_.front();
  unannounced_boosters_.erase(unannounced_boosters_.begin());
  pulses_.at(std::to_underlying(booster)) = Tween{kPulseDuration};
  return booster;
}

void BoosterController::advance(Duration elapsed) {
  for (Tween& pulse : pulses_) {
    pulse.advance(elapsed);
  }
}

bool BoosterController::is_running() const {
  // The result announces the boosters of a finished game.
  return std::ranges::any_of(pulses_, &Tween::is_running) || (!unannounced_boosters_.empty() && !state_.is_over);
}

BoosterBar BoosterController::make_bar() const {
  const BoosterStock stock = get_booster_stock(progress_);
  BoosterBar bar{.selected_booster = selection_};
  std::ranges::transform(kBoosters, bar.slots.begin(), [&](Booster booster) {
    const int count = stock[booster] - static_cast<int>(std::ranges::count(unannounced_boosters_, booster));
    return BoosterBar::Slot{.stock_count = std::max(count, 0),
                            .is_enabled = count > 0 && is_available(booster),
                            .pulse_progress = pulses_.at(std::to_underlying(booster)).get_progress()};
  });
  return bar;
}

}  // namespace brolly::match3
