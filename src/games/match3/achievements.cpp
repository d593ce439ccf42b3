#include "games/match3/achievements.hpp"

#include "games/match3/rules/stats.hpp"
#include "games/match3/rules/zoo.hpp"

namespace brolly::match3 {

std::vector<games::Achievement> make_achievements() {
  return {
      {"fever-pitch", tr("Fever pitch"), tr("Start a fever in Blitz"), counter::kFevers, 1},
      {"by-a-whisker", tr("By a whisker"), tr("Win a level with your very last move"), counter::kLastMoveWins, 1},
      {"stampede", tr("Stampede"), tr("Set off a cascade of eight waves"), counter::kMaxCascadeLength, 8},
      {"double-rainbow", tr("Double rainbow"), tr("Swap two rainbows with each other"), counter::kDoubleRainbows, 1},
      {"matchmaker", tr("Matchmaker"), tr("Fire all five pairings of specials"), counter::kPairKindCount, 5},
      {"great-migration", tr("Great migration"), tr("Clear 100 animals with one swap"), counter::kMaxAnimalsPerMove,
       100},
      {"night-shift", tr("Night shift"), tr("Reach stage ten of Endless, deep among the owls"), counter::kMaxStage, 10},
      {"cheetah", tr("Cheetah"), tr("Score 12,000 in Blitz"), counter::kMaxBlitzScore, 12'000},
      {"full-house", tr("Full house"), tr("Send 25,000 animals home"), counter::kAnimalsCleared, 25'000},
      {"head-keeper", tr("Head keeper"), tr("Win sixty levels"), counter::kLevelsWon, 60},
      {"constellation", tr("Constellation"), tr("Earn 150 stars"), counter::kTotalStars, 150},
      {"zoo-director", tr("Zoo director"), tr("Win all ninety levels"), counter::kLevelsWon, kLevelCount},
      {"home-safe", tr("Home safe"), tr("Lead 25 cubs to their mothers"), counter::kCubsReunited, 25},
      {"top-of-the-pecking-order", tr("Top of the pecking order"), tr("Beat Pip, Bao and Hoot in Versus"),
       counter::kRivalsBeaten, kSkills.size()},
      {"worthy-rival", tr("Worthy rival"), tr("Beat a rival in Versus"), counter::kRivalsBeaten, 1},
      {"groundbreaking", tr("Groundbreaking"), tr("Build something in your zoo"),
       get_purchase_total_key(get_star_currency()), 1},
      {"open-for-visitors", tr("Open for visitors"), tr("Complete an enclosure in your zoo"),
       counter::kCompleteEnclosures, 1},
      {"wild-kingdom", tr("Wild kingdom"), tr("Complete all nine enclosures"), counter::kCompleteEnclosures,
       kWorldCount},
      {"architect", tr("Architect"), tr("Play or share a level from the editor"), counter::kLevelPublished, 1},
  };
}

}  // namespace brolly::match3
