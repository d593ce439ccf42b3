#include "games/match3/rules/zoo.hpp"

#include <algorithm>
#include <format>
#include <ranges>
#include <string>

#include "core/level_progress.hpp"
#include "games/match3/rules/booster_stock.hpp"
#include "games/match3/rules/stats.hpp"

namespace brolly::match3 {
namespace {

/// The whole zoo costs 168 of the 270 stars.
constexpr std::array<int, kWorldCount> kZooStepPrices{1, 2, 2, 2, 3, 3, 3, 4, 4};

std::string get_zoo_item_id(int world_index, int step_index) {
  return std::format("zoo/{}/{}", world_index, step_index);
}

}  // namespace

Currency get_star_currency() { return {counter::kTotalStars}; }

int get_zoo_star_balance(const ProgressStore& progress) {
  return static_cast<int>(
      std::min<std::int64_t>(get_balance(progress, get_star_currency()), std::int64_t{kLevelCount} * kMaxStarCount));
}

int get_zoo_step_price(int world_index) { return kZooStepPrices.at(world_index); }

bool is_enclosure_open(const ProgressStore& progress, int world_index) {
  return is_level_unlocked(progress, kFirstLevelNumbers.at(world_index));
}

bool is_zoo_step_built(const ProgressStore& progress, int world_index, int step_index) {
  return is_item_unlocked(progress, get_zoo_item_id(world_index, step_index));
}

int count_built_steps(const ProgressStore& progress, int world_index) {
  return static_cast<int>(std::ranges::count_if(std::views::iota(0, kZooStepCount), [&](int step_index) {
    return is_zoo_step_built(progress, world_index, step_index);
  }));
}

int count_complete_enclosures(const ProgressStore& progress) {
  return static_cast<int>(std::ranges::count_if(std::views::iota(0, kWorldCount), [&](int world_index) {
    return count_built_steps(progress, world_index) == kZooStepCount;
  }));
}

std::optional<int> find_next_zoo_step(const ProgressStore& progress, int world_index, ZooCategory category) {
  for (int step_index = 0; step_index < kZooStepCount; ++step_index) {
    if (kZooStepCategories.at(step_index) == category && !is_zoo_step_built(progress, world_index, step_index)) {
      return step_index;
    }
  }
  return std::nullopt;
}

bool can_build_in_enclosure(const ProgressStore& progress, int world_index) {
  return get_zoo_star_balance(progress) >= get_zoo_step_price(world_index) &&
         count_built_steps(progress, world_index) < kZooStepCount && is_enclosure_open(progress, world_index);
}

std::optional<int> find_buildable_enclosure(const ProgressStore& progress) {
  for (int world_index = 0; world_index < kWorldCount; ++world_index) {
    if (can_build_in_enclosure(progress, world_index)) {
      return world_index;
    }
  }
  return std::nullopt;
}

std::optional<int> build_next_zoo_step(ProgressStore& progress, int world_index, ZooCategory category) {
  const std::optional<int> step_index = find_next_zoo_step(progress, world_index, category);
  const bool is_built = step_index && is_enclosure_open(progress, world_index) &&
                        unlock_item(progress, get_zoo_item_id(world_index, *step_index), get_star_currency(),
                                    get_zoo_step_price(world_index));
  progress.update_counter_max(counter::kCompleteEnclosures, count_complete_enclosures(progress));
  return is_built ? step_index : std::nullopt;
}

bool claim_enclosure_reward(ProgressStore& progress, int world_index) {
  const std::string key = std::format("zoo/{}/reward", world_index);
  if (count_built_steps(progress, world_index) < kZooStepCount || progress.get_counter(key) > 0) {
    return false;
  }
  progress.update_counter_max(key, 1);
  for (const Booster booster : kBoosters) {
    grant_booster(progress, booster);
  }
  return true;
}

}  // namespace brolly::match3
