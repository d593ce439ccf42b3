#include "games/match3/screens/game_result.hpp"

#include <utility>
#include <vector>

#include "games/match3/renderer/booster_art.hpp"
#include "games/match3/renderer/goal_renderer.hpp"
#include "games/match3/renderer/versus_renderer.hpp"
#include "games/match3/rules/level_losses.hpp"
#include "games/match3/screens/level_map_screen.hpp"
#include "games/match3/screens/zoo_screen.hpp"

namespace brolly::match3 {
namespace {

/// Returns a note with the icons of `boosters`.
ui::DetailsBlock make_booster_note(std::span<const Booster> boosters, const LocalisedText& text) {
  return {kBoosterNoteHeight,
          [boosters = std::ranges::to<std::vector>(boosters), text](ui::DrawContext& context, Rect rect) {
            draw_booster_note(context, rect, boosters, text);
          }};
}

ui::Button make_next_level_button(games::GameHost& host, int level_number, LocalisedText label, bool is_primary) {
  return {.label = std::move(label),
          .icon = "arrow",
          .on_activate = [&host, level_number] { open_level(host, level_number + 1); },
          .is_primary = is_primary};
}

games::GameResult make_lost_level_result(const GameState& state, games::GameHost& host, bool is_counted) {
  games::GameResult result{.title = state.moves_remaining == 0 ? tr("Out of moves") : tr("No swaps left"),
                           .details = {{kOpenGoalsHeight, [goals = state.goals](ui::DrawContext& context, Rect rect) {
                                          draw_open_goals(context, rect, goals);
                                        }}}};
  const int level_number = state.level.number;
  if (!is_counted || level_number == 0) {
    return result;
  }
  if (can_skip_level(host.get_progress(), level_number)) {
    result.details.push_back(
        make_booster_note(kBoosters, tr("Try again with a booster, or move on and come back later.")));
    result.buttons.push_back(make_next_level_button(host, level_number, tr("Move on"), false));
  } else if (should_offer_help(host.get_progress(), level_number)) {
    result.details.push_back(
        make_booster_note(kBoosters, tr("A tough one! You have a booster of each kind for the next try.")));
  }
  return result;
}

games::GameResult make_won_level_result(const GameState& state, games::GameHost& host) {
  const int star_count = get_star_count(state);
  const int level_number = state.level.number;
  games::GameResult result{.title = level_number == kLevelCount ? tr("The whole zoo is yours!") : tr("Level complete!"),
                           .lines = {tr_count("Done in {} move", "Done in {} moves", state.move_count)},
                           .star_count = star_count,
                           .is_won = true};
  if (star_count < kMaxStarCount) {
    result.lines.push_back(
        star_count == get_max_star_count(state)
            ? tr("Win without a booster for more stars")
            : tr_count("Next star at {} point", "Next star at {} points", state.level.star_scores.at(star_count - 1)));
  }
  if (level_number > 0 && level_number < kLevelCount) {
    result.buttons.push_back(make_next_level_button(host, level_number, tr("Next level"), true));
  }
  if (level_number > 0) {
    result.buttons.push_back(make_zoo_button(host));
  }
  return result;
}

games::GameResult make_versus_result(const VersusState& versus, games::GameHost& host) {
  constexpr float kSummaryHeight = 160;
  games::GameResult result{.title = tr("No swaps left"),
                           .details = {{kSummaryHeight, [versus](ui::DrawContext& context, Rect rect) {
                                          draw_versus_summary(context, rect, versus);
                                        }}}};
  const std::optional<int> winner_index = find_winner_index(versus);
  if (!winner_index) {
    return result;
  }
  const bool has_beaten_rival = versus.rival_skill && winner_index == 0;
  result.title = has_beaten_rival ? tr("You win!") : tr("{} wins!", get_player_name(versus, *winner_index));
  result.is_won = has_beaten_rival || !versus.rival_skill;
  if (has_beaten_rival && versus.rival_skill != kSkills.back()) {
    const Skill next_skill = kSkills.at(std::to_underlying(*versus.rival_skill) + 1);
    result.buttons.push_back(
        {.label = tr("Play {}", get_rival_name(next_skill)),
         .icon = "arrow",
         .on_activate = [&host,
                         next_skill] { host.open_game({.mode = "versus", .option = get_opponent_id(next_skill)}); },
         .is_primary = true});
  }
  return result;
}

games::GameResult make_mode_result(const GameState& state, games::GameHost& host, bool is_counted) {
  switch (state.mode) {
    case Mode::levels:
      return is_won(state) ? make_won_level_result(state, host) : make_lost_level_result(state, host, is_counted);
    case Mode::versus: return make_versus_result(state.versus, host);
    case Mode::blitz:
      return {.title = tr("Time’s up!"),
              .lines = {tr_count("{} swap in a minute", "{} swaps in a minute", state.move_count)}};
    case Mode::daily: return {.title = tr("That’s today’s zoo!"), .is_won = true};
    case Mode::endless: break;
  }
  return {.title = state.moves_remaining == 0 ? tr("Out of moves") : tr("No swaps left"),
          .lines = {tr("You reached stage {}", state.stage),
                    tr_count("{} point short of the next", "{} points short of the next",
                             get_stage_target_score(state.stage) - state.score)}};
}

}  // namespace

games::GameResult make_game_result(const GameState& state, games::GameHost& host, bool is_counted,
                                   std::span<const Booster> earned_boosters) {
  games::GameResult result = make_mode_result(state, host, is_counted);
  // The boosters of a lost level are the help that its result already mentions.
  if (!earned_boosters.empty() && (state.mode != Mode::levels || is_won(state))) {
    result.details.push_back(make_booster_note(
        earned_boosters,
        earned_boosters.size() == 1
            ? tr("You earned a booster: {}", get_booster_name(earned_boosters.front()))
            : tr_count("You earned {} booster", "You earned {} boosters", std::ssize(earned_boosters))));
  }
  return result;
}

}  // namespace brolly::match3
