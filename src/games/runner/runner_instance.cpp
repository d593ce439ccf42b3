#include "games/runner/runner_instance.hpp"

#include <nlohmann/json.hpp>

#include <chrono>
#include <span>
#include <utility>
#include <vector>

#include "core/input_error.hpp"
#include "games/runner/ai/bot.hpp"
#include "games/runner/ai/rival.hpp"
#include "games/runner/rules/emoji_picture.hpp"
#include "games/runner/rules/rules.hpp"
#include "games/runner/rules/serialisation.hpp"
#include "games/runner/run_setup.hpp"

namespace brolly::runner {
namespace {

constexpr std::chrono::milliseconds kMaxWait = 24h;
constexpr std::int64_t kTicksPerBotMove = kBotMoveDuration * kTicksPerSecond / 1s;

std::vector<games::ActionSyntax<Action>> make_action_syntax() {
  return {{{"press"}, [](games::Operands) { return PressButton{}; }},
          {{"release"}, [](games::Operands) { return ReleaseButton{}; }},
          {{"wait", {{"MS", 0, kMaxWait.count()}}},
           [](games::Operands operands) { return AdvanceTime{std::chrono::milliseconds{operands[0]}}; }}};
}

}  // namespace

RunnerInstance::RunnerInstance(InstanceState state, const CourseSource& source, const games::GameConfig& config,
                               games::GameStorage& storage, RunnerSharedState& shared_state)
    : GameInstance(std::move(state), make_action_syntax(), storage),
      shared_state_(shared_state),
      stats_recorder_(get_state().game, config.level,
                      storage.is_counted() ? shared_state.missions : std::span<const Mission>{},
                      storage.get_progress()),
      ghost_recorder_(source, get_best_replay_key(config), storage.get_progress(), storage.get_step_log()),
      race_context_{.ghost = config.ghost ? make_rival(source, get_state().game, *config.ghost)
                                          : ghost_recorder_.load_best_ghost(get_state().game),
                    .is_race = config.ghost.has_value(),
                    .make_race_config = [this, config] { return make_race_config(config); }} {
  if (race_context_.is_race && !race_context_.ghost) {
    throw InputError("the ghost was recorded on another course");
  }
}

std::optional<games::GameConfig> RunnerInstance::make_race_config(games::GameConfig config) const {
  const GameState& state = get_state().game;
  const std::optional<Replay> replay = state.mode == Mode::zen ? std::nullopt : ghost_recorder_.make_replay(state);
  if (!replay) {
    return std::nullopt;
  }
  config.has_fixed_seed = true;
  config.ghost = replay->format_text();
  config.challenge.reset();
  return config;
}

GameStatus RunnerInstance::get_status() const {
  const GameState& state = get_state().game;
  return {.score = state.get_score(),
          .is_over = state.is_over(),
          .is_started = state.stats[StatKind::jumps] > 0 || state.is_over(),
          .is_ranked = state.mode != Mode::stages || state.is_finished()};
}

games::GameOutcome RunnerInstance::get_outcome() const {
  const GameState& state = get_state().game;
  const bool is_stage = state.mode == Mode::stages;
  return {.score = is_stage && !state.is_finished() ? state.stats[StatKind::metres] : state.get_score(),
          .is_won = is_stage && state.is_finished()};
}

// The ghost carries the RunOptions. The daily has none, and a race on its course could not be the ranked attempt.
std::optional<std::string> RunnerInstance::make_challenge_ghost() const {
  const GameState& state = get_state().game;
  return state.mode == Mode::daily ? std::nullopt : ghost_recorder_.make_replay(state).transform(&Replay::format_text);
}

std::string RunnerInstance::format_emoji_picture() const { return runner::format_emoji_picture(get_state().game); }

Json RunnerInstance::serialise_state() const { return write_json(get_state()); }

bool RunnerInstance::apply_bot_move(const games::BotOptions& options) {
  const GameState& state = get_state().game;
  if (state.is_over() || (options.max_seconds && state.tick >= std::int64_t{*options.max_seconds} * kTicksPerSecond)) {
    return false;
  }
  BotPlan plan = get_state().bot_plan;
  const std::int64_t end_tick = state.tick + kTicksPerBotMove;
  for (Duration remaining = kBotMoveDuration; remaining > 0us && !state.is_over();) {
    if (const std::optional<Action> action = choose_bot_action(plan, state, get_bot_profile(options.skill))) {
      apply_action(*action);
    }
    const std::int64_t next_tick = get_next_decision_tick(plan, state);
    const Duration elapsed = next_tick < end_tick ? state.get_time_for_ticks(next_tick - state.tick) : remaining;
    apply_action(AdvanceTime{elapsed});
    remaining -= elapsed;
  }
  apply_action(SetBotPlan{plan});
  return true;
}

std::unique_ptr<games::GameView> RunnerInstance::create_view(games::GameHost& host,
                                                             games::GameInstanceHost& instance_host) {
  return std::make_unique<RunnerView>(*this, stats_recorder_, race_context_, shared_state_, host, instance_host);
}

Events RunnerInstance::apply_rules(InstanceState& state, const Action& action) {
  return runner::apply_rules(state, action);
}

void RunnerInstance::record_stats(const Events& events, ProgressStore& progress) {
  const GameState& state = get_state().game;
  stats_recorder_.record_stats(state, events, progress);
  ghost_recorder_.record_events(events);
  if (stats_recorder_.is_at_save_point()) {
    ghost_recorder_.store_inputs();
  }
  const bool has_just_ended = state.is_over() && events.front().kind == EventKind::time_advanced;
  if (has_just_ended && (!race_context_.ghost || race_context_.ghost->is_beaten_by(state))) {
    ghost_recorder_.store_best_run(state);
    if (race_context_.is_race) {
      progress.increment_counter(counter::kRacesWon, 1);
      progress.increment_counter(counter::kExpertRacesWon, race_context_.ghost->bot_skill == Skill::expert ? 1 : 0);
    }
  }
}

games::SaveMode RunnerInstance::get_save_mode(const Events& /*events*/) const {
  return stats_recorder_.is_at_save_point() ? games::SaveMode::overwrite : games::SaveMode::defer;
}

}  // namespace brolly::runner
