#include "games/runner/screens/game_result.hpp"

#include <cstdint>
#include <cstdlib>

#include "games/runner/screens/race_screen.hpp"

namespace brolly::runner {
namespace {

LocalisedText get_result_title(DeathCause cause) {
  switch (cause) {
    case DeathCause::gap: return tr("Fell into a gap");
    case DeathCause::wall: return tr("Hit a wall");
    case DeathCause::chimney: return tr("Hit a chimney");
    case DeathCause::vane: return tr("Caught on a weather vane");
    case DeathCause::washing: return tr("Tangled in the washing");
    case DeathCause::skylight: return tr("Fell through a skylight");
    case DeathCause::crows: return tr("Mobbed by crows");
    case DeathCause::airship: return tr("Bumped into an airship");
    case DeathCause::crate: return tr("Swung into a crate");
    case DeathCause::signal: return tr("Ran a red signal");
    case DeathCause::steam: return tr("Beaten by the steam");
    case DeathCause::slope: return tr("Slid off the tiles");
    case DeathCause::awning: return tr("Missed the awning");
    case DeathCause::cable: return tr("Dropped in the dock");
    case DeathCause::carriage: return tr("Missed the train");
    case DeathCause::balloon: return tr("Ran out of balloons");
    case DeathCause::none: break;
  }
  return tr("Across the whole town!");
}

LocalisedText format_race_outcome(const GameState& state, const RaceContext& race) {
  const LocalisedText name = get_ghost_name(race);
  const std::int64_t metres = std::abs(race.ghost->get_gap(state).metres);
  if (metres == 0 || state.mode == Mode::daily) {
    return race.ghost->is_beaten_by(state) ? tr("You win on points!") : tr("{} is not beaten yet", name);
  }
  return race.ghost->is_beaten_by(state) ? tr("You win by {} m!", metres) : tr("{} wins by {} m", name, metres);
}

}  // namespace

LocalisedText get_ghost_name(const RaceContext& race) {
  if (!race.is_race) {
    return tr("Your best");
  }
  return race.ghost->bot_skill ? get_rival_name(*race.ghost->bot_skill) : tr("Your rival");
}

games::GameResult make_game_result(const GameState& state, const RaceContext& race, const RunSummary& summary,
                                   const std::optional<LocalisedText>& tip) {
  games::GameResult result{
      .title = get_result_title(state.player.death_cause), .is_won = state.is_finished(), .restart_on_press = true};
  if (state.mode == Mode::stages && state.is_finished()) {
    result.title = tr("Stage complete!");
    result.star_count = state.count_stars();
    result.restart_on_press = false;
  }
  if (race.is_race) {
    result.is_won = race.ghost->is_beaten_by(state);
    result.lines.push_back(format_race_outcome(state, race));
  } else if (state.mode == Mode::daily) {
    result.lines.push_back(tr_count("{1} m ridden, plus {0} point for coins", "{1} m ridden, plus {0} points for coins",
                                    state.stats[StatKind::pence], state.stats[StatKind::metres]));
  } else if (tip) {
    result.lines.push_back(*tip);
  }
  result.details = make_run_summary_blocks(state, summary);
  return result;
}

}  // namespace brolly::runner
