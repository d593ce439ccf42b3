#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/progress_store.hpp"
#include "core/tween.hpp"
#include "games/match3/renderer/booster_bar.hpp"
#include "games/match3/rules/booster_stock.hpp"
#include "games/match3/rules/state.hpp"

namespace brolly::match3 {

/// Tracks which booster the player has selected, and which earned ones have yet to be announced.
class BoosterController {
 public:
  /// Both arguments outlive the controller.
  BoosterController(const GameState& state, const ProgressStore& progress) : state_(state), progress_(progress) {}

  [[nodiscard]] BoosterStock get_stock() const { return get_booster_stock(progress_); }

  /// Whether `booster` is in stock and can be used now.
  [[nodiscard]] bool is_available(Booster booster) const;
  [[nodiscard]] std::vector<Booster> list_available_boosters() const;

  [[nodiscard]] std::optional<Booster> get_selection() const { return selection_; }
  void set_selection(std::optional<Booster> booster) { selection_ = booster; }
  /// Returns the available booster that is `step` (1 or -1) from the selection, or std::nullopt past either end.
  [[nodiscard]] std::optional<Booster> find_adjacent_booster(int step) const;

  /// Compares the stock with `previous_stock`, which is from before an action that spent `spent_booster`.
  void record_earnings(const BoosterStock& previous_stock, std::optional<Booster> spent_booster);
  [[nodiscard]] const std::vector<Booster>& get_unannounced_boosters() const { return unannounced_boosters_; }
  /// Removes the oldest unannounced booster, which exists, and pulses its button.
  Booster announce_booster();

  void advance(Duration elapsed);
  [[nodiscard]] bool is_running() const;
  /// Returns the bar without its callbacks and warning. Its counts exclude the unannounced boosters.
  [[nodiscard]] BoosterBar make_bar() const;

 private:
  const GameState& state_;
  const ProgressStore& progress_;
  std::optional<Booster> selection_;
  std::vector<Booster> unannounced_boosters_;
  std::array<Tween, kBoosters.size()> pulses_;
};

}  // namespace brolly::match3
