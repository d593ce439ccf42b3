#include "games/runner/rules/coin_paths.hpp"

#include <algorithm>
#include <vector>

namespace brolly::runner {
namespace {

constexpr int kTicksBetweenCoins = 17;
/// The time to land after one path's last coin and take off for the next path's first.
constexpr int kTicksBetweenPaths = 14;
constexpr int kHopFlightTicks = ms_to_ticks(490);
constexpr int kJumpFlightTicks = ms_to_ticks(790);
constexpr int kUmbrellaOpenTick = ms_to_ticks(480);
constexpr int kLandingTicks = ms_to_ticks(1000);

Length get_start_x(const CoinPath& path, Length speed) {
  const Length latest_x = path.left - speed * ms_to_ticks(110);
  const Length middle_x = (path.left + path.right) / 2;
  switch (path.trajectory) {
    case TrajectoryKind::hop: return std::min(latest_x, middle_x - speed * kHopFlightTicks / 2);
    case TrajectoryKind::jump: return std::min(latest_x, middle_x - speed * kJumpFlightTicks / 2);
    case TrajectoryKind::glide: return latest_x;
    default: return path.left;
  }
}

void apply_trajectory_input(Player& player, TrajectoryKind trajectory, int tick, bool is_past_end,
                            CollisionSamples samples) {
  if (tick == 0 && trajectory != TrajectoryKind::ground) {
    player.press_button(samples);
  } else if (tick == (trajectory == TrajectoryKind::hop ? kMinJumpTicks : kFullJumpTicks)) {
    player.release_button();
  } else if (trajectory == TrajectoryKind::glide && tick == kUmbrellaOpenTick) {
    player.tap_button(samples);
  } else if (player.is_gliding() && is_past_end) {
    player.movement_state = MovementState::airborne;
  }
}

bool has_coin_after(const Course& course, Length x) {
  return std::ranges::any_of(course.coins,
                             [&](const Coin& coin) { return !coin.is_ruby && !coin.is_bonus && coin.x > x; });
}

}  // namespace

void place_coins(Course& course, const CoinPath& path) {
  const Length speed = get_speed(path.left, course.pace);
  Length x = get_start_x(path, speed);
  if (has_coin_after(course, x - (path.trajectory == TrajectoryKind::ground ? 0 : speed * kTicksBetweenPaths))) {
    return;
  }
  const int tick_count = static_cast<int>((path.right - x) / speed) + kLandingTicks;
  const std::vector<CollisionSample> samples = course.sample_ahead(x, tick_count);
  Player player = Player::make_grounded(samples[0].floor_y);
  std::vector<Coin> coins;
  player.is_on_ramp = samples[0].is_ramp;
  for (int tick = 0; tick < tick_count && !player.is_dead(); ++tick) {
    const bool is_past_end = x >= path.right;
    if (player.movement_state == MovementState::grounded && is_past_end) {
      course.coins.insert(course.coins.end(), coins.begin(), coins.end());
      return;
    }
    // A glide can end anywhere after the gap, so there are no coins after `path.right`.
    if (tick % kTicksBetweenCoins == kTicksBetweenCoins * 3 / 4 &&
        (!is_past_end || path.trajectory != TrajectoryKind::glide)) {
      coins.push_back({x, player.y + kPlayerHeight / 2});
    }
    apply_trajectory_input(player, path.trajectory, tick, is_past_end, CollisionSamples{samples}.subspan(tick));
    player.advance_tick(samples[tick + 1]);
    x += get_speed(x, course.pace);
  }
}

}  // namespace brolly::runner
