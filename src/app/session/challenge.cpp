#include "app/session/challenge.hpp"

#include <compare>
#include <format>
#include <string>
#include <utility>

#include "app/services/arcade_achievements.hpp"

namespace brolly::app {
namespace {

constexpr std::string_view kChallengeKeyPrefix = "challenge/";

}  // namespace

LocalisedText describe_outcome(const games::GameDefinition& definition, std::string_view mode_id,
                               const games::GameOutcome& outcome) {
  const LocalisedText text = definition.format_outcome(mode_id, outcome);
  return outcome.is_assisted ? tr("{}, with help", text) : text;
}

void record_challenge_outcome(const games::GameConfig& config, const games::GameOutcome& outcome,
                              ProgressStore& game_progress, ProgressStore& arcade_progress) {
  const std::string key =
      std::format("{}{}", kChallengeKeyPrefix, std::to_underlying(hash_to_seed(config.get_slot_key())));
  if (std::is_gt(compare_outcomes(outcome, config.challenge.value())) && !outcome.is_assisted &&
      game_progress.get_counter(key) == 0) {
    game_progress.update_counter_max(key, 1);
    arcade_progress.increment_counter(counter::kChallengesWon, 1);
  }
}

std::int64_t count_won_challenges(const ProgressStore& game_progress) {
  return game_progress.sum_counters(kChallengeKeyPrefix);
}

}  // namespace brolly::app
