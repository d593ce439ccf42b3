#include "app/services/arcade_achievements.hpp"

namespace brolly::app {

std::vector<games::Achievement> make_arcade_achievements() {
  return {{"hat-trick", tr("Hat-trick"), tr("Finish all of one day’s challenges"), counter::kFullDays, 1},
          {"familiar-face", tr("Familiar face"), tr("Play the daily challenge 3 days in a row"),
           counter::kLongestStreak, 3},
          {"rain-or-shine", tr("Rain or shine"), tr("Play the daily challenge 7 days in a row"),
           counter::kLongestStreak, 7},
          {"part-of-the-furniture", tr("Part of the furniture"), tr("Play the daily challenge 30 days in a row"),
           counter::kLongestStreak, 30},
          {"on-the-podium", tr("On the podium"), tr("Win a medal in a daily challenge"), counter::kMedalCount, 1},
          {"good-as-gold", tr("Good as gold"), tr("Win a gold medal"), counter::kGoldMedalCount, 1},
          {"golden-day", tr("Golden day"), tr("Win gold in all of one day’s challenges"), counter::kGoldDayCount, 1},
          {"medal-cabinet", tr("Medal cabinet"), tr("Win 30 medals"), counter::kMedalCount, 30},
          {"friendly-rivalry", tr("Friendly rivalry"), tr("Beat the score in a friend’s challenge"),
           counter::kChallengesWon, 1}};
}

}  // namespace brolly::app
