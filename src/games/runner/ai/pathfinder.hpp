#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "games/runner/rules/player.hpp"

namespace brolly::runner {

/// The timing tolerance that every press must have.
struct InputTolerance {
  /// The minimum number of consecutive ticks on each of which the press succeeds.
  int window_ticks = 1;
  /// Replaces `window_ticks` before `early_end_tick`.
  int early_window_ticks = 1;
  int early_end_tick = 0;
  /// The distance between the tested ticks of a window. 1 is exhaustive.
  int stride = 1;
};

struct InputWindow {
  int first_tick = 0;
  int tick_count = 0;
  /// How long the button is held after take-off.
  int hold_ticks = 0;
};

/// A solution. `next_press` is empty if the current roof or flight requires no input.
struct InputPlan {
  std::optional<InputWindow> next_press;
};

/// What keeps a player from falling.
enum class Support : std::uint8_t { floor, walkway, hang_path };

/// Returns the y of a player on `support`, or kNoSurface.
[[nodiscard]] Length get_support_y(const CollisionSample& sample, Support support);

/// Searches for presses with which the player survives `samples`, by simulating the player's physics. It is independent
/// of the course generator. It tries a minimum or a full jump from each roof or walkway, and a release from each cable
/// or balloon, with at most one further tap before the next landing, bounce or grab.
class Pathfinder {
 public:
  Pathfinder(CollisionSamples samples, InputTolerance tolerance);

  /// For a player who is on `support` at `tick`, and could have buffered a press in the preceding `air_ticks`.
  [[nodiscard]] std::optional<InputPlan> find_plan_from_support(Support support, int tick, int air_ticks);
  /// For a `player` in any state at `tick`, with the button released.
  [[nodiscard]] std::optional<InputPlan> find_plan(const Player& player, int tick);

 private:
  struct JumpStrategy {
    int hold_ticks;
    bool uses_umbrella;
  };
  static constexpr std::array<JumpStrategy, 4> kJumpStrategies{
      {{kFullJumpTicks, false}, {kMinJumpTicks, false}, {kFullJumpTicks, true}, {kMinJumpTicks, true}}};

  /// A maximal tick interval in which a player stays on one support without input, with its memoised search results.
  struct SupportSpan {
    Support support = Support::floor;
    int first_tick = 0;
    int last_tick = 0;
    std::optional<bool> is_passable_without_input;
    bool is_being_searched = false;
    std::size_t tried_strategy_count = 0;
    std::array<std::optional<InputWindow>, kJumpStrategies.size()> latest_windows;
  };

  [[nodiscard]] int get_window_ticks(int tick) const {
    return tick < tolerance_.early_end_tick ? tolerance_.early_window_ticks : tolerance_.window_ticks;
  }
  void add_spans(Support support);
  void clear_dependent_results(const SupportSpan& span);
  [[nodiscard]] SupportSpan& get_span(Support support, int tick);
  [[nodiscard]] Player make_supported_player(Support support, int tick) const;
  /// Returns the support of a player who equals make_supported_player, apart from the button.
  [[nodiscard]] std::optional<Support> find_support(const Player& player, int tick) const;
  [[nodiscard]] std::optional<InputPlan> find_plan_from_air(const Player& player, int tick);
  [[nodiscard]] std::optional<InputPlan> find_plan_from_bounce(const Player& player, int tick);
  [[nodiscard]] std::optional<InputPlan> simulate_without_input(Player player, int tick);
  [[nodiscard]] std::optional<InputWindow> find_tap_window(Player player, int tick);
  [[nodiscard]] std::optional<InputWindow> find_jump_window(const SupportSpan& span, JumpStrategy strategy);
  [[nodiscard]] bool is_jump_survivable(Player player, int tick, JumpStrategy strategy);

  CollisionSamples samples_;
  InputTolerance tolerance_;
  int horizon_tick_;
  /// The course after the horizon is unknown, so a player below this there counts as dead.
  Length min_final_y_ = kNoSurface;
  /// For each Support, sorted by tick.
  std::array<std::vector<SupportSpan>, 3> spans_;
  /// By tick and vertical velocity, which determine the state after a bounce.
  std::map<std::pair<int, Length>, std::optional<InputPlan>> plans_by_bounce_;
};

}  // namespace brolly::runner
