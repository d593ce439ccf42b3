#include "games/twenty48/twenty48_instance.hpp"

#include <nlohmann/json.hpp>

#include <chrono>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "games/twenty48/ai/move_evaluation.hpp"
#include "games/twenty48/ai/skill_players.hpp"
#include "games/twenty48/coach_json.hpp"
#include "games/twenty48/rules/emoji_picture.hpp"
#include "games/twenty48/rules/rules.hpp"
#include "games/twenty48/rules/serialisation.hpp"
#include "games/twenty48/rules/stats.hpp"
#include "games/twenty48/screens/twenty48_view.hpp"

namespace brolly::twenty48 {
namespace {

constexpr double kDefaultThinkMs = 0.35;
constexpr std::int64_t kMaxWaitMs = 3'600'000;

std::vector<games::ActionSyntax<Action>> make_action_syntax() {
  const auto make_entry = [](std::string_view name, const Action& action) {
    return games::ActionSyntax<Action>{{.name = name}, [action](games::Operands) { return action; }};
  };
  return {make_entry("left", Slide{Direction::left}),
          make_entry("right", Slide{Direction::right}),
          make_entry("up", Slide{Direction::up}),
          make_entry("down", Slide{Direction::down}),
          make_entry("undo", Undo{}),
          make_entry("redo", Redo{}),
          make_entry("hint", RequestHint{}),
          {{.name = "wait", .operands = {{"MS", 0, kMaxWaitMs}}},
           [](games::Operands operands) { return AdvanceClock{PlayTime{operands[0]}}; }}};
}

/// Returns std::nullopt unless `state` is a sprint that has reached its target.
std::optional<PlayTime> find_sprint_time(const InstanceState& state) {
  return state.clock ? find_split_time(state.clock->splits, state.game.sprint_target) : std::nullopt;
}

/// A script must not get the weaker heuristic's answer in place of a network's.
void throw_load_error(const NetworkLoader& loader) {
  if (const std::string message = loader.get_error_message(); !message.empty()) {
    throw std::runtime_error(message);
  }
}

std::optional<Direction> choose_bot_move(const Board& board, const games::BotOptions& options, NetworkLoader& loader) {
  if (options.skill != Skill::expert) {
    return options.skill == Skill::casual ? choose_casual_move(board) : choose_regular_move(board);
  }
  const std::chrono::duration<double, std::milli> search_budget{options.think_ms.value_or(kDefaultThinkMs)};
  const std::optional<Direction> direction =
      choose_expert_move(board, loader, std::chrono::round<Duration>(search_budget));
  throw_load_error(loader);
  return direction;
}

}  // namespace

Twenty48Instance::Twenty48Instance(const InstanceState& state, games::GameStorage& storage, SearchWorker& search_worker)
    : GameInstance(state, make_action_syntax(), storage),
      undo_stack_(storage.get_step_log()),
      search_worker_(search_worker) {}

GameStatus Twenty48Instance::get_status() const {
  const GameState& game = get_state().game;
  return {.score = game.score,
          .is_over = is_over(game),
          .is_started = game.move_count > 0 || undo_stack_.can_redo(game),
          .is_assisted = get_state().is_assisted,
          .is_won = game.mode == Mode::daily && is_won(game),
          .win_cost = find_sprint_time(get_state()).transform([](PlayTime time) { return time.count(); })};
}

games::GameOutcome Twenty48Instance::get_outcome() const {
  const InstanceState& state = get_state();
  games::GameOutcome outcome{.is_assisted = state.is_assisted};
  if (state.game.mode == Mode::classic || state.game.mode == Mode::daily) {
    outcome.score = state.game.score;
  } else if (is_won(state.game)) {
    outcome.is_won = true;
    outcome.score = state.game.mode == Mode::puzzles
                        ? -state.game.move_count
                        : -std::chrono::floor<Deciseconds>(state.clock.value_or(GameClock{}).elapsed).count();
  }
  return outcome;
}

std::string Twenty48Instance::format_emoji_picture() const { return twenty48::format_emoji_picture(get_state().game); }

Json Twenty48Instance::serialise_state() const { return write_json(get_state()); }

void Twenty48Instance::add_sim_fields(Json& line) {
  if (std::exchange(is_hint_requested_, false)) {
    line["hint"] = compute_hint_json();
  }
}

Json Twenty48Instance::compute_hint_json() {
  NetworkLoader& loader = search_worker_.get_network_loader();
  const EvaluatedMove best_move = compute_best_line(get_state().game, 1, loader).front();
  throw_load_error(loader);
  return make_hint_json(best_move);
}

void Twenty48Instance::review_moves(Json& review) {
  const GameState& game = get_state().game;
  NetworkLoader& loader = search_worker_.get_network_loader();
  GameAnalysis analysis;
  for (const EvaluatedMove& move : evaluate_steps(undo_stack_.read_entries(0, game.move_count, game).value(), loader)) {
    analysis.add_move(move);
  }
  throw_load_error(loader);
  review = make_review_json(analysis, has_no_moves(game.board));
}

bool Twenty48Instance::apply_bot_move(const games::BotOptions& options) {
  const std::optional<Direction> direction =
      choose_bot_move(get_state().game.board, options, search_worker_.get_network_loader());
  return direction && !apply_action(Slide{*direction}).empty();
}

std::unique_ptr<games::GameView> Twenty48Instance::create_view(games::GameHost& host,
                                                               games::GameInstanceHost& instance_host) {
  return std::make_unique<Twenty48View>(*this, undo_stack_, search_worker_, host, instance_host);
}

Events Twenty48Instance::apply_rules(InstanceState& state, const Action& action) {
  Events events = twenty48::apply_rules(state, undo_stack_, action);
  state.is_assisted |= !events.empty() && std::holds_alternative<Slide>(action) && get_storage().is_revealed();
  is_hint_requested_ = !events.empty() && std::holds_alternative<HintRequested>(events.front());
  return events;
}

void Twenty48Instance::record_stats(const Events& events, ProgressStore& progress) {
  twenty48::record_stats(get_state(), events, progress);
}

games::SaveMode Twenty48Instance::get_save_mode(const Events& events) const {
  if (std::holds_alternative<Rewound>(events.front())) {
    return games::SaveMode::fork;
  }
  // A review changes only statistics, and time is saved with the next move.
  return std::holds_alternative<ReviewCompleted>(events.front()) ||
                 std::holds_alternative<ClockAdvanced>(events.front())
             ? games::SaveMode::defer
             : games::SaveMode::overwrite;
}

}  // namespace brolly::twenty48
