// Prints how long a simulated Rooftop Rush player survives, what it earns, and what ends its runs.
#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdint>
#include <exception>
#include <iostream>
#include <map>
#include <print>
#include <string>
#include <vector>

#include "core/parsing.hpp"
#include "games/runner/ai/bot.hpp"
#include "games/runner/rules/serialisation.hpp"

namespace brolly::runner {
namespace {

void print_distribution(std::string_view label, std::vector<std::int64_t> values) {
  std::ranges::sort(values);
  const std::size_t count = values.size();
  std::println("{}: median {}, quartiles {} and {}, mean {}", label, values[count / 2], values[count / 4],
               values[count * 3 / 4], std::ranges::fold_left(values, 0, std::plus{}) / std::ssize(values));
}

void print_rating(Skill skill, std::uint64_t first_seed, int seed_count, int seconds) {
  std::map<std::string, std::vector<std::int64_t>> values_by_label;
  std::map<std::string, int> death_counts_by_cause;
  int death_count = 0;
  for (int index = 0; index < seed_count; ++index) {
    const GameState state = simulate_with_bot(make_initial_state(Mode::endless, Seed{first_seed + index}),
                                              std::int64_t{seconds} * kTicksPerSecond, get_bot_profile(skill));
    values_by_label["seconds"].push_back(state.tick / kTicksPerSecond);
    for (const StatKind stat : {StatKind::metres, StatKind::coins, StatKind::pence, StatKind::style}) {
      values_by_label[std::string{get_stat_name(stat)}].push_back(state.stats[stat]);
    }
    if (state.player.is_dead()) {
      ++death_count;
      ++death_counts_by_cause[write_json(InstanceState{state}).at("cause")];
    }
  }
  for (const auto& [label, values] : values_by_label) {
    print_distribution(label, values);
  }
  std::println("{} of {} runs ended", death_count, seed_count);
  for (const auto& [cause, count] : death_counts_by_cause) {
    std::println("  {}: {:.1f}%", cause, 100.0 * count / death_count);
  }
}

}  // namespace
}  // namespace brolly::runner

int main(int argc, char** argv) try {
  std::string skill_id = "casual";
  std::uint64_t first_seed = 1;
  int seed_count = 1000;
  int seconds = 600;
  CLI::App app{"Rates endless runs with a simulated player"};
  app.add_option("--skill", skill_id, "casual, regular or expert");
  app.add_option("--seed", first_seed, "The first seed");
  app.add_option("--seeds", seed_count, "The number of runs")->check(CLI::PositiveNumber);
  app.add_option("--seconds", seconds, "When a run stops")->check(CLI::Range(1, 3600));
  CLI11_PARSE(app, argc, argv);
  const brolly::Skill skill = brolly::kSkills.at(brolly::parse_choice(skill_id, brolly::kSkillIds, "--skill"));
  brolly::runner::print_rating(skill, first_seed, seed_count, seconds);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
