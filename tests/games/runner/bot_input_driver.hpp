#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <tuple>
#include <variant>

#include "games/runner/ai/bot.hpp"
#include "games/runner/rules/rules.hpp"
#include "games/runner/rules/serialisation.hpp"
#include "support/headless_driver.hpp"

namespace brolly::runner {

[[nodiscard]] inline GameState read_game_state(const test::HeadlessDriver& driver) {
  return read_json<InstanceState>(driver.get_state()).game;
}

/// Marks the basic moves as learnt, so that a first run does not wait for their presses.
inline void skip_first_run_aid(const test::HeadlessDriver& driver) {
  for (const char* key : {"learnt/jump", "learnt/hold", "learnt/umbrella"}) {
    driver.get_progress("runner").update_counter_max(key, 1);
  }
}

/// Plays the app's run with the bot, through the space bar. The bot searches on a copy that is kept in lockstep.
class BotInputDriver {
 public:
  /// Starts a run that is waiting for a press, and waits for its countdown.
  explicit BotInputDriver(test::HeadlessDriver& driver) : driver_(driver), state_{read_game_state(driver)} {
    if (!state_.game.is_over()) {
      driver.press_key("Return");
    }
    for (int tick = 0; tick < ms_to_ticks(2000) && state_.game == read_game_state(driver); ++tick) {
      driver.advance_time(kTickDuration);
    }
    state_.game = read_game_state(driver);
  }

  /// Between two calls, no other code may send game input or advance time.
  void play_for(Duration duration) {
    for (; duration > 0us && !state_.game.is_over(); duration -= kTickDuration) {
      if (const std::optional<Action> action = choose_bot_action(plan_, state_.game)) {
        std::ignore = apply_rules(state_, *action);
        std::holds_alternative<PressButton>(*action) ? driver_.send_key_down("Space") : driver_.send_key_up("Space");
      }
      const Duration elapsed = state_.game.get_time_for_ticks(1);
      std::ignore = apply_rules(state_, AdvanceTime{elapsed});
      driver_.advance_time(elapsed);
    }
  }

  [[nodiscard]] const GameState& get_state() const { return state_.game; }

 private:
  static constexpr Duration kTickDuration = Duration{1s} / kTicksPerSecond + 1us;

  test::HeadlessDriver& driver_;
  InstanceState state_;
  BotPlan plan_;
};

}  // namespace brolly::runner
