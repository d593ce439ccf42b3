#include "games/runner/achievements.hpp"

#include <cstdint>
#include <string>
#include <utility>

#include "core/level_progress.hpp"
#include "games/runner/rules/cosmetics.hpp"
#include "games/runner/rules/missions.hpp"
#include "games/runner/rules/shop.hpp"
#include "games/runner/rules/stats.hpp"

namespace brolly::runner {

std::vector<games::Achievement> make_achievements() {
  const auto make_single_run = [](std::string id, LocalisedText title, StatKind stat, std::int64_t goal) {
    return games::Achievement{std::move(id), std::move(title), Mission{stat, true, goal}.get_description(),
                              counter::get_best_key(stat), goal};
  };
  const auto make_total = [](std::string id, LocalisedText title, StatKind stat, std::int64_t goal) {
    return games::Achievement{std::move(id), std::move(title), Mission{stat, false, goal}.get_description(),
                              counter::get_total_key(stat), goal};
  };
  return {
      make_single_run("out-for-a-spin", tr("Out for a spin"), StatKind::metres, 500),
      make_single_run("full-tilt", tr("Full tilt"), StatKind::metres, 1500),
      make_single_run("king-of-the-tiles", tr("King of the tiles"), StatKind::metres, 3000),
      make_single_run("penny-wise", tr("Penny wise"), StatKind::coin_multiplier, kMaxCoinMultiplier),
      make_single_run("nerves-of-brass", tr("Nerves of brass"), StatKind::edge_jumps, 15),
      make_total("crown-jewels", tr("Crown jewels"), StatKind::rubies, 25),
      make_total("lighter-than-air", tr("Lighter than air"), StatKind::metres_glided, 5000),
      make_single_run("grand-tour", tr("Grand tour"), StatKind::districts, kDistrictCount - 1),
      make_single_run("show-off", tr("Show-off"), StatKind::style_multiplier, kMaxStyleMultiplier),
      make_single_run("talk-of-the-town", tr("Talk of the town"), StatKind::style, 10'000),
      make_total("hairs-breadth", tr("Hair's breadth"), StatKind::close_shaves, 100),
      make_total("head-for-heights", tr("Head for heights"), StatKind::high_routes, 100),
      {"rising-star", tr("Rising star"), tr_count("Earn {} star in the stages", "Earn {} stars in the stages", 24),
       counter::kStageStars, 24},
      {"freedom-of-the-city", tr("Freedom of the city"),
       tr_count("Earn {} star in the stages", "Earn {} stars in the stages", kStageCount * kMaxStarCount),
       counter::kStageStars, std::int64_t{kStageCount} * kMaxStarCount},
      {"coast-to-coast", tr("Coast to coast"), tr("Reach the finish of a daily ride"), counter::kDailyFinished, 1},
      {"sunday-ride", tr("Sunday ride"), tr("Ride {} m in one zen run", 1500), counter::kZenMetres, 1500},
      {"dressed-to-the-nines", tr("Dressed to the nines"),
       tr_count("Complete {} mission, and earn the crown", "Complete {} missions, and earn the crown",
                kCrownMissionCount),
       counter::kCompletedMissions, kCrownMissionCount},
      {"photo-finish", tr("Photo finish"), tr("Win a race against a rival"), counter::kRacesWon, 1},
      {"spellbreaker", tr("Spellbreaker"), tr("Beat the Wizard in a race"), counter::kExpertRacesWon, 1},
      {"pocket-money", tr("Pocket money"), tr("Buy something in the shop"), get_purchase_total_key(get_shop_currency()),
       1},
      {"valued-customer", tr("Valued customer"), tr("Spend 5,000 pence in the shop"),
       get_purchase_total_key(get_shop_currency()), 5000},
  };
}

}  // namespace brolly::runner
