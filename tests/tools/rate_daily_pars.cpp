// Prints how often simulated people of each skill earn each daily medal, with other player seeds than the par's:
//
//     build/rate_daily_pars FIRST_DATE DATE_COUNT GAMES_PER_DATE

#include <array>
#include <cstdint>
#include <ctime>
#include <exception>
#include <format>
#include <iostream>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>

#include "core/parsing.hpp"
#include "games/api/config_resolution.hpp"
#include "games/game_registry.hpp"

namespace brolly::test {
namespace {

using games::kMedals;

void print_medal_rates(const games::GameInfo& info, Date first_date, int date_count, int games_per_date) {
  // Indexed by Skill, then by Medal.
  std::array<std::array<int, kMedals.size()>, kSkills.size()> earned_counts{};
  std::array<Score, kMedals.size()> par_sums{};
  std::clock_t par_time = 0;
  for (Date date = first_date; date < first_date + std::chrono::days{date_count}; date += std::chrono::days{1}) {
    const Seed deal_seed = games::get_daily_seed(info, date);
    par_time -= std::clock();
    const games::DailyPar par = games::compute_daily_par(info.simulate_daily, deal_seed).value();
    par_time += std::clock();
    for (const Skill skill : kSkills) {
      const auto skill_index = std::to_underlying(skill);
      par_sums.at(skill_index) += par.scores.at(skill_index);
      for (int index = 0; index < games_per_date; ++index) {
        const Score score =
            info.simulate_daily(deal_seed, skill, Seed{static_cast<std::uint64_t>(games::kParGameCount + index)});
        for (const games::Medal medal : kMedals) {
          earned_counts.at(skill_index).at(std::to_underlying(medal)) += score >= par.get_score(medal) ? 1 : 0;
        }
      }
    }
  }
  std::cout << std::format("{}: mean par {} / {} / {}, {} ms of CPU each\n", info.id, par_sums[0] / date_count,
                           par_sums[1] / date_count, par_sums[2] / date_count,
                           par_time * 1000 / CLOCKS_PER_SEC / date_count);
  for (const Skill skill : kSkills) {
    std::cout << std::format("  {:8}", get_skill_id(skill));
    for (const games::Medal medal : kMedals) {
      const int count = earned_counts.at(std::to_underlying(skill)).at(std::to_underlying(medal));
      std::cout << std::format("  {} {:3.0f}%", get_medal_title(medal).to_english(),
                               100.0 * count / (date_count * games_per_date));
    }
    std::cout << '\n';
  }
}

}  // namespace
}  // namespace brolly::test

int main(int argc, char** argv) try {
  const std::span arguments{argv + 1, argv + argc};
  if (arguments.size() != 3) {
    throw std::runtime_error("expected FIRST_DATE DATE_COUNT GAMES_PER_DATE");
  }
  const auto date_count = static_cast<int>(brolly::parse_number(arguments[1], 1, 10'000, "DATE_COUNT"));
  const auto games_per_date = static_cast<int>(brolly::parse_number(arguments[2], 1, 10'000, "GAMES_PER_DATE"));
  for (const auto& definition : brolly::games::make_game_registry(BROLLY_ASSETS)) {
    brolly::test::print_medal_rates(definition->get_info(), brolly::parse_date(arguments[0]), date_count,
                                    games_per_date);
  }
} catch (const std::exception& error) {
  std::cerr << "rate_daily_pars: " << error.what() << '\n';
  return 1;
}
