#include "games/runner/rules/course.hpp"

#include <algorithm>
#include <ranges>

namespace brolly::runner {
namespace {

/// The player dies this far below the lower of the two roofs beside a gap.
constexpr Length kPitDepth = cm(400);
constexpr Length kCableGrabRange = cm(45);
constexpr Length kBalloonGrabRange = cm(115);

void add_ground_hazard(CollisionSample& sample, Length top, DeathCause cause) {
  if (top > sample.ground_hazard_top) {
    sample.ground_hazard_top = top;
    sample.ground_hazard = cause;
  }
}

void add_air_hazard(CollisionSample& sample, const Obstacle& obstacle, DeathCause cause) {
  sample.air_hazard_bottom =
      sample.air_hazard == DeathCause::none ? obstacle.bottom : std::min(sample.air_hazard_bottom, obstacle.bottom);
  sample.air_hazard_top = std::max(sample.air_hazard_top, obstacle.top);
  sample.air_hazard = cause;
}

void add_roof(CollisionSample& sample, const Roof& roof, Length x) {
  if (const Length top = roof.get_top(x); top > sample.floor_y) {
    sample.floor_y = top;
    sample.is_ramp = roof.ridge_rise > 0 && (x < roof.left + roof.ridge_offset || roof.end_rise == roof.ridge_rise);
    sample.wall_hazard = roof.gap_cause == DeathCause::gap ? DeathCause::wall : roof.gap_cause;
  }
}

void add_obstacle(CollisionSample& sample, const Obstacle& obstacle, Length x) {
  switch (obstacle.kind) {
    case ObstacleKind::chimney:
      sample.floor_y = std::max(sample.floor_y, obstacle.top);
      sample.wall_hazard = DeathCause::chimney;
      break;
    case ObstacleKind::vane: add_ground_hazard(sample, obstacle.top, DeathCause::vane); break;
    case ObstacleKind::washing: add_ground_hazard(sample, obstacle.top, DeathCause::washing); break;
    case ObstacleKind::skylight: add_ground_hazard(sample, obstacle.top, DeathCause::skylight); break;
    case ObstacleKind::crows: add_air_hazard(sample, obstacle, DeathCause::crows); break;
    case ObstacleKind::airship: add_air_hazard(sample, obstacle, DeathCause::airship); break;
    case ObstacleKind::crate: add_air_hazard(sample, obstacle, DeathCause::crate); break;
    case ObstacleKind::signal: add_air_hazard(sample, obstacle, DeathCause::signal); break;
    case ObstacleKind::updraught: sample.updraught_top = obstacle.top; break;
    case ObstacleKind::pigeons: break;
    case ObstacleKind::vent:
      if (obstacle.is_blowing(x)) {
        add_ground_hazard(sample, obstacle.top, DeathCause::steam);
        sample.steam_top = obstacle.bottom + kSteamHeight;
      }
      break;
  }
}

void add_platform(CollisionSample& sample, const Platform& platform) {
  if (platform.kind == PlatformKind::walkway) {
    sample.walkway_y = platform.top;
  } else {
    sample.bounce_y = platform.top;
    sample.bounce_kind = platform.kind;
  }
}

void add_hang_path(CollisionSample& sample, const HangPath& path, Length x) {
  sample.hang_y = path.get_y(x) - kHangHeight;
  sample.hang_kind = path.kind;
  if (path.kind == HangKind::cable) {
    sample.grab_range = kCableGrabRange;
  } else if (x < path.left + kBalloonGrabLength + kPlayerHalfWidth) {
    sample.grab_range = kBalloonGrabRange;
  }
}

}  // namespace

const Roof* Course::find_roof_ending_after(Length x) const {
  const auto roof = std::ranges::find_if(roofs, [&](const Roof& candidate) { return candidate.right > x; });
  return roof == roofs.end() ? nullptr : &*roof;
}

const Zone& Course::get_zone(Length x) const {
  const auto found =
      std::ranges::find_if(zones | std::views::reverse, [x](const Zone& zone) { return zone.start_x <= x; });
  return found == zones.rend() ? zones.front() : *found;
}

CollisionSample Course::sample_collisions(Length from_x, Length to_x) const {
  const Length left = from_x - kPlayerHalfWidth;
  const Length right = to_x + kPlayerHalfWidth;
  const auto is_overlapping = [&](const auto& object) { return object.left < right && object.right > left; };
  CollisionSample sample;
  const auto first = std::ranges::find_if(roofs, [&](const Roof& roof) { return roof.right > left; });
  for (auto roof = first; roof != roofs.end() && roof->left < right; ++roof) {
    add_roof(sample, *roof, to_x);
  }
  if (sample.floor_y == kNoSurface) {
    const Roof& previous_roof = first == roofs.begin() ? *first : *(first - 1);
    const Roof& next_roof = first == roofs.end() ? previous_roof : *first;
    add_ground_hazard(sample, std::min(previous_roof.get_top(to_x), next_roof.top) - kPitDepth, next_roof.gap_cause);
  }
  for (const Obstacle& obstacle : obstacles) {
    if (is_overlapping(obstacle)) {
      add_obstacle(sample, obstacle, to_x);
    }
  }
  for (const Platform& platform : platforms) {
    if (is_overlapping(platform)) {
      add_platform(sample, platform);
    }
  }
  for (const HangPath& path : hang_paths) {
    if (is_overlapping(path)) {
      add_hang_path(sample, path, to_x);
    }
  }
  return sample;
}

std::vector<CollisionSample> Course::sample_ahead(Length x, int tick_count) const {
  std::vector<CollisionSample> samples;
  samples.reserve(tick_count + 1);
  samples.push_back(sample_collisions(x, x));
  for (int tick = 0; tick < tick_count; ++tick) {
    const Length from_x = x;
    x += get_speed(x, pace);
    samples.push_back(sample_collisions(from_x, x));
  }
  return samples;
}

void Course::remove_before(Length x) {
  // The last roof before `x` is kept, because the depth of the following gap depends on it.
  while (roofs.size() > 1 && roofs[1].left < x) {
    roofs.erase(roofs.begin());
  }
  const auto has_ended = [x](const auto& object) { return object.right < x; };
  const auto is_before = [x](const auto& item) { return item.x < x; };
  std::erase_if(obstacles, has_ended);
  std::erase_if(platforms, has_ended);
  std::erase_if(hang_paths, has_ended);
  std::erase_if(coins, is_before);
  std::erase_if(pickups, is_before);
  if (zones.size() > kMaxZoneCount) {
    zones.erase(zones.begin());
  }
}

}  // namespace brolly::runner
