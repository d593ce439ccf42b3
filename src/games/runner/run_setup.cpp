#include "games/runner/run_setup.hpp"

#include <cstdint>
#include <format>
#include <utility>

#include "core/parsing.hpp"
#include "games/runner/ai/rival.hpp"
#include "games/runner/rules/replay.hpp"
#include "games/runner/rules/serialisation.hpp"
#include "games/runner/rules/stats.hpp"

namespace brolly::runner {
namespace {

/// The tutorial opening ends at about 130 m.
constexpr std::int64_t kBeginnerMetres = 150;

bool is_beginner(const ProgressStore& progress) {
  return progress.get_counter(counter::get_best_key(StatKind::metres)) < kBeginnerMetres &&
         progress.get_counter(counter::kZenMetres) < kBeginnerMetres;
}

}  // namespace

District get_start_district(const games::GameConfig& config) {
  return config.option ? kDistricts[parse_choice(*config.option, kDistrictIds, "the district")] : kDistricts.front();
}

RunOptions make_run_options(const games::GameConfig& config, const ProgressStore& progress) {
  if (config.ghost && config.challenge) {
    RunOptions options = Replay::parse_text(*config.ghost).options;
    options.start_district = get_start_district(config);
    return options;
  }
  if (config.ghost) {
    return {get_start_district(config), has_rival_tutorial_opening(*config.ghost)};
  }
  return {get_start_district(config), !config.has_fixed_seed && !config.option && is_beginner(progress),
          config.is_daily() ? PowerUpValues{} : load_upgrade_levels(progress)};
}

std::string get_best_replay_key(const games::GameConfig& config) {
  if (!config.has_fixed_seed || config.ghost || config.level_text || parse_mode(config.mode) == Mode::zen) {
    return {};
  }
  return std::format("replay/{}/{}", config.get_variant_key(), std::to_underlying(config.seed));
}

}  // namespace brolly::runner
