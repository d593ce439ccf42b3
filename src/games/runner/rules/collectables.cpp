#include "games/runner/rules/collectables.hpp"

#include <algorithm>
#include <cstdlib>

#include "games/runner/rules/event_emitter.hpp"

namespace brolly::runner {
namespace {

constexpr Length kMagnetRange = metres(6);
constexpr Length kMagnetSpeed = cm_per_second(2400);

Length get_centre_y(const GameState& state) { return state.player.y + kPlayerHeight / 2; }

bool is_in_pickup_range(const GameState& state, const auto& item) {
  return std::abs(item.x - state.x) <= kPickupRangeX && std::abs(item.y - get_centre_y(state)) <= kPickupRangeY;
}

void attract_coin(const GameState& state, Coin& coin) {
  const Length offset_x = state.x - coin.x;
  const Length offset_y = get_centre_y(state) - coin.y;
  if (!coin.is_ruby && std::abs(offset_x) < kMagnetRange && std::abs(offset_y) < kMagnetRange) {
    // The player's own motion closes the distance to a coin ahead.
    coin.x += std::clamp(offset_x, -kMagnetSpeed / 4, kMagnetSpeed);
    coin.y += std::clamp(offset_y, -kMagnetSpeed, kMagnetSpeed);
  }
}

int get_coin_value(const Coin& coin) {
  if (coin.is_ruby) {
    return kRubyValue;
  }
  return coin.is_bonus ? kBonusCoinValue : 1;
}

void collect_coin(GameState& state, const Coin& coin, Events& events) {
  const int multiplier = state.get_coin_multiplier();
  ++state.stats[coin.is_ruby ? StatKind::rubies : StatKind::coins];
  state.stats[StatKind::pence] += std::int64_t{multiplier} * get_coin_value(coin);
  state.coin_streak = std::min(state.coin_streak + 1, kMaxCoinStreak);
  state.stats.update_max(StatKind::coin_multiplier, state.get_coin_multiplier());
  emit_event(state, coin.is_ruby ? EventKind::ruby_collected : EventKind::coin_collected, coin.x, coin.y, events);
  if (state.get_coin_multiplier() > multiplier) {
    emit_player_event(state, EventKind::multiplier_increased, events);
  }
}

void update_coins(GameState& state, Length previous_x, Events& events) {
  const bool is_attracting = state.has_power_up(PowerUp::magnet) || state.is_carried_by_flock;
  for (auto coin = state.course.coins.begin(); coin != state.course.coins.end();) {
    if (is_attracting) {
      attract_coin(state, *coin);
    }
    if (is_in_pickup_range(state, *coin)) {
      collect_coin(state, *coin, events);
      coin = state.course.coins.erase(coin);
      continue;
    }
    if (previous_x <= coin->x + kPickupRangeX && state.x > coin->x + kPickupRangeX && !coin->is_ruby &&
        !coin->is_bonus && !is_attracting) {
      reset_coin_streak(state, events);
    }
    ++coin;
  }
}

void collect_pickup(GameState& state, const Pickup& pickup, Events& events) {
  state.power_up_ticks_left[pickup.power_up] =
      get_power_up_ticks(pickup.power_up, state.options.upgrade_levels[pickup.power_up]);
  ++state.stats[StatKind::power_ups];
  emit_event(state, EventKind::power_up_collected, pickup.x, pickup.y, events).power_up = pickup.power_up;
}

}  // namespace

void collect_items(GameState& state, Length previous_x, Events& events) {
  update_coins(state, previous_x, events);
  std::vector<Pickup>& pickups = state.course.pickups;
  if (const auto pickup =
          std::ranges::find_if(pickups, [&](const Pickup& item) { return is_in_pickup_range(state, item); });
      pickup != pickups.end()) {
    collect_pickup(state, *pickup, events);
    pickups.erase(pickup);
  }
}

void advance_power_ups(GameState& state, Events& events) {
  if (state.has_power_up(PowerUp::full_gauge)) {
    state.player.glide_ticks_left = kMaxGlideTicks;
  }
  for (const PowerUp power_up : kPowerUps) {
    if (state.has_power_up(power_up) && --state.power_up_ticks_left[power_up] == 0) {
      end_power_up(state, power_up, events);
    }
  }
}

void end_power_up(GameState& state, PowerUp power_up, Events& events) {
  state.power_up_ticks_left[power_up] = 0;
  emit_player_event(state, EventKind::power_up_ended, events).power_up = power_up;
}

void reset_coin_streak(GameState& state, Events& events) {
  if (state.get_coin_multiplier() > 1) {
    emit_player_event(state, EventKind::multiplier_reset, events);
  }
  state.coin_streak = 0;
}

}  // namespace brolly::runner
