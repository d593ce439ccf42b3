#include "games/api/daily_par.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>

#include "core/input_error.hpp"
#include "core/parsing.hpp"

namespace brolly::games {
namespace {

/// The index, among the ascending scores of a skill, of the one that sets its medal.
constexpr std::array<std::size_t, kMedals.size()> kParScoreIndices{2, 3, 4};
/// A medal needs this percentage of that score, so that it does not take a perfect copy of the simulated game.
constexpr Score kParPercent = 95;
/// Gold is never below the regular score with this index, because on some deals the expert's plan scores little.
constexpr std::size_t kMinGoldScoreIndex = kParGameCount - 2;
constexpr Score kParStep = 50;
constexpr Score kMinGoldScore = 20 * kParStep;
constexpr Score kMaxParScore = 1'000'000'000;

/// Returns `score` limited to the given percentages of `higher_score`.
Score clamp_below(Score score, Score higher_score, Score min_percent, Score max_percent) {
  return std::clamp(score, higher_score * min_percent / 100, higher_score * max_percent / 100);
}

}  // namespace

LocalisedText get_medal_title(Medal medal) {
  return std::array{tr("Bronze"), tr("Silver"), tr("Gold")}.at(std::to_underlying(medal));
}

std::optional<Medal> DailyPar::find_medal(Score score) const {
  const auto earned_count = std::ranges::upper_bound(scores, score) - scores.begin();
  return earned_count == 0 ? std::nullopt : std::optional{static_cast<Medal>(earned_count - 1)};
}

std::optional<DailyPar> DailyPar::parse_text(std::string_view text) {
  const Tokens fields = split_tokens(text);
  DailyPar par;
  if (fields.size() != par.scores.size()) {
    return std::nullopt;
  }
  try {
    std::ranges::transform(fields, par.scores.begin(),
                           [](std::string_view field) { return parse_number(field, 1, kMaxParScore, "a par"); });
  } catch (const InputError&) {
    return std::nullopt;
  }
  const bool is_ascending = std::ranges::adjacent_find(par.scores, std::greater_equal{}) == par.scores.end();
  return is_ascending ? std::optional{par} : std::nullopt;
}

std::string DailyPar::format_text() const { return join(scores, " "); }

std::optional<DailyPar> compute_daily_par(DailySimulation simulate_daily, Seed deal_seed,
                                          const std::stop_token& stop_token) {
  DailyPar par;
  Score min_gold_score = kMinGoldScore;
  for (const Skill skill : kSkills) {
    std::array<Score, kParGameCount> scores{};
    for (std::size_t index = 0; index < scores.size(); ++index) {
      if (stop_token.stop_requested()) {
        return std::nullopt;
      }
      scores.at(index) = simulate_daily(deal_seed, skill, Seed{index});
    }
    std::ranges::sort(scores);
    const auto skill_index = std::to_underlying(skill);
    par.scores.at(skill_index) = scores.at(kParScoreIndices.at(skill_index)) * kParPercent / 100;
    if (skill == Skill::regular) {
      min_gold_score = std::max(min_gold_score, scores.at(kMinGoldScoreIndex));
    }
  }
  // The skills overlap on some deals, and on others the lower two lose at once.
  auto& [bronze, silver, gold] = par.scores;
  gold = std::max(gold, min_gold_score);
  silver = clamp_below(silver, gold, 35, 88);
  bronze = clamp_below(bronze, silver, 30, 75);
  for (Score& score : par.scores) {
    score -= score % kParStep;
  }
  return par;
}

}  // namespace brolly::games
