#include "games/match3/rules/level_losses.hpp"

#include <string>

#include "core/level_progress.hpp"
#include "games/match3/rules/booster_stock.hpp"
#include "games/match3/rules/level.hpp"

namespace brolly::match3 {
namespace {

std::string get_losses_key(int level_number) { return "losses/" + std::to_string(level_number); }

}  // namespace

void record_level_loss(ProgressStore& progress, int level_number) {
  if (get_level_stars(progress, level_number) > 0) {
    return;
  }
  progress.increment_counter(get_losses_key(level_number), 1);
  if (should_offer_help(progress, level_number)) {
    const BoosterStock stock = get_booster_stock(progress);
    for (const Booster booster : kBoosters) {
      if (stock[booster] == 0) {
        grant_booster(progress, booster);
      }
    }
  }
  if (can_skip_level(progress, level_number)) {
    skip_level(progress, level_number);
  }
}

int get_loss_count(const ProgressStore& progress, int level_number) {
  return get_level_stars(progress, level_number) > 0
             ? 0
             : static_cast<int>(progress.get_counter(get_losses_key(level_number)));
}

bool should_offer_help(const ProgressStore& progress, int level_number) {
  return get_loss_count(progress, level_number) >= kHelpLossCount;
}

bool can_skip_level(const ProgressStore& progress, int level_number) {
  return level_number < kLevelCount && get_loss_count(progress, level_number) >= kMoveOnLossCount;
}

}  // namespace brolly::match3
