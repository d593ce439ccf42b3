#include "games/runner/rules/missions.hpp"

#include <algorithm>
#include <format>
#include <optional>

#include "core/field_line.hpp"
#include "core/input_error.hpp"
#include "core/parsing.hpp"
#include "games/runner/rules/state.hpp"

namespace brolly::runner {
namespace {

constexpr std::int64_t kMaxGoal = 1'000'000;

std::optional<std::int64_t> get_max_multiplier(StatKind stat) {
  switch (stat) {
    case StatKind::coin_multiplier: return kMaxCoinMultiplier;
    case StatKind::style_multiplier: return kMaxStyleMultiplier;
    default: return std::nullopt;
  }
}

Mission parse_mission(const Tokens& tokens) {
  if (tokens.size() != 3 || (tokens[0] != "run" && tokens[0] != "total")) {
    throw InputError("expected 'run' or 'total', then a statistic and a goal");
  }
  const auto stat = static_cast<StatKind>(parse_choice(tokens[1], kStatNames, "the statistic"));
  const bool is_single_run = tokens[0] == "run";
  const std::optional<std::int64_t> max_multiplier = get_max_multiplier(stat);
  if (max_multiplier && !is_single_run) {
    throw InputError(std::format("'{}' is a maximum, so it cannot be used with 'total'", tokens[1]));
  }
  const std::int64_t max_goal = max_multiplier.value_or(kMaxGoal);
  return {stat, is_single_run, parse_number(tokens[2], 2, max_goal, "the goal")};
}

}  // namespace

std::string Mission::get_counter_key() const {
  return std::format("mission/{}/{}/{}", is_single_run ? "run" : "total", get_stat_name(stat), goal);
}

LocalisedText Mission::get_description() const {
  const auto select_text = [this](const LocalisedText& single_run_text, const LocalisedText& total_text) {
    return is_single_run ? single_run_text : total_text;
  };
  switch (stat) {
    case StatKind::metres: return select_text(tr("Ride {} m in one run", goal), tr("Ride {} m", goal));
    case StatKind::coins:
      return select_text(tr_count("Collect {} coin in one run", "Collect {} coins in one run", goal),
                         tr_count("Collect {} coin", "Collect {} coins", goal));
    case StatKind::pence:
      return select_text(tr_count("Earn {} penny in one run", "Earn {} pence in one run", goal),
                         tr_count("Earn {} penny", "Earn {} pence", goal));
    case StatKind::rubies:
      return select_text(tr_count("Snatch {} ruby in one run", "Snatch {} rubies in one run", goal),
                         tr_count("Snatch {} ruby", "Snatch {} rubies", goal));
    case StatKind::coin_multiplier: return tr("Build a ×{} coin chain", goal);
    case StatKind::jumps:
      return select_text(tr_count("Jump {} time in one run", "Jump {} times in one run", goal),
                         tr_count("Jump {} time", "Jump {} times", goal));
    case StatKind::edge_jumps:
      return select_text(
          tr_count("Jump from the very edge {} time in one run", "Jump from the very edge {} times in one run", goal),
          tr_count("Jump from the very edge {} time", "Jump from the very edge {} times", goal));
    case StatKind::gaps_glided:
      return select_text(tr_count("Glide over {} gap in one run", "Glide over {} gaps in one run", goal),
                         tr_count("Glide over {} gap", "Glide over {} gaps", goal));
    case StatKind::metres_glided: return select_text(tr("Glide {} m in one run", goal), tr("Glide {} m", goal));
    case StatKind::updraughts:
      return select_text(tr_count("Catch {} updraught in one run", "Catch {} updraughts in one run", goal),
                         tr_count("Catch {} updraught", "Catch {} updraughts", goal));
    case StatKind::obstacles:
      return select_text(tr_count("Clear {} obstacle in one run", "Clear {} obstacles in one run", goal),
                         tr_count("Clear {} obstacle", "Clear {} obstacles", goal));
    case StatKind::chimney_landings:
      return select_text(tr_count("Land on {} chimney in one run", "Land on {} chimneys in one run", goal),
                         tr_count("Land on {} chimney", "Land on {} chimneys", goal));
    case StatKind::crumbling_roofs:
      return select_text(tr_count("Escape {} crumbling roof in one run", "Escape {} crumbling roofs in one run", goal),
                         tr_count("Escape {} crumbling roof", "Escape {} crumbling roofs", goal));
    case StatKind::pigeons:
      return select_text(tr_count("Startle {} pigeon in one run", "Startle {} pigeons in one run", goal),
                         tr_count("Startle {} pigeon", "Startle {} pigeons", goal));
    case StatKind::style:
      return select_text(tr_count("Score {} style point in one run", "Score {} style points in one run", goal),
                         tr_count("Score {} style point", "Score {} style points", goal));
    case StatKind::style_multiplier: return tr("Build a ×{} style multiplier", goal);
    case StatKind::close_shaves:
      return select_text(tr_count("Have {} close shave in one run", "Have {} close shaves in one run", goal),
                         tr_count("Have {} close shave", "Have {} close shaves", goal));
    case StatKind::ramp_jumps:
      return select_text(tr_count("Jump off {} rising slope in one run", "Jump off {} rising slopes in one run", goal),
                         tr_count("Jump off {} rising slope", "Jump off {} rising slopes", goal));
    case StatKind::awning_bounces:
      return select_text(tr_count("Bounce on {} awning in one run", "Bounce on {} awnings in one run", goal),
                         tr_count("Bounce on {} awning", "Bounce on {} awnings", goal));
    case StatKind::cables:
      return select_text(tr_count("Hang from {} cable in one run", "Hang from {} cables in one run", goal),
                         tr_count("Hang from {} cable", "Hang from {} cables", goal));
    case StatKind::carriages:
      return select_text(tr_count("Land on {} carriage in one run", "Land on {} carriages in one run", goal),
                         tr_count("Land on {} carriage", "Land on {} carriages", goal));
    case StatKind::steam_lifts:
      return select_text(tr_count("Ride the steam {} time in one run", "Ride the steam {} times in one run", goal),
                         tr_count("Ride the steam {} time", "Ride the steam {} times", goal));
    case StatKind::balloons:
      return select_text(tr_count("Catch {} balloon in one run", "Catch {} balloons in one run", goal),
                         tr_count("Catch {} balloon", "Catch {} balloons", goal));
    case StatKind::high_routes:
      return select_text(tr_count("Land on {} high walkway in one run", "Land on {} high walkways in one run", goal),
                         tr_count("Land on {} high walkway", "Land on {} high walkways", goal));
    case StatKind::power_ups:
      return select_text(tr_count("Pick up {} power-up in one run", "Pick up {} power-ups in one run", goal),
                         tr_count("Pick up {} power-up", "Pick up {} power-ups", goal));
    case StatKind::districts:
      return select_text(
          tr_count("Ride into {} more district in one run", "Ride into {} more districts in one run", goal),
          tr_count("Ride into {} more district", "Ride into {} more districts", goal));
  }
  return {};
}

std::vector<Mission> parse_missions(std::string_view text) {
  if (text.size() > kMaxMissionFileBytes) {
    throw InputError(std::format("the mission file has {} bytes; the limit is {}", text.size(), kMaxMissionFileBytes));
  }
  const std::string lower_case_text = to_lower_case(text);
  std::vector<Mission> missions;
  int line_number = 0;
  for (const std::string_view line : split(lower_case_text, '\n')) {
    ++line_number;
    call_with_line_number(line_number, [&] {
      if (const Tokens tokens = split_tokens(line.substr(0, line.find('#'))); !tokens.empty()) {
        const Mission mission = parse_mission(tokens);
        if (std::ranges::contains(missions, mission)) {
          throw InputError("duplicate mission");
        }
        missions.push_back(mission);
      }
    });
  }
  return missions;
}

}  // namespace brolly::runner
