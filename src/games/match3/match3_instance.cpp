#include "games/match3/match3_instance.hpp"

#include <nlohmann/json.hpp>

#include <chrono>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "games/match3/ai/bot.hpp"
#include "games/match3/rules/booster_stock.hpp"
#include "games/match3/rules/boosters.hpp"
#include "games/match3/rules/emoji_picture.hpp"
#include "games/match3/rules/rules.hpp"
#include "games/match3/rules/serialisation.hpp"
#include "games/match3/rules/stats.hpp"
#include "games/match3/screens/match3_view.hpp"

namespace brolly::match3 {
namespace {

/// A cell outside the board is valid syntax, which the rules reject.
constexpr std::int64_t kMaxCoordinate = 1'000'000;
constexpr std::int64_t kMaxWaitMilliseconds = 1'000'000'000'000;

std::vector<games::ActionSyntax<Action>> make_action_syntax() {
  constexpr games::OperandSpec kRow{"ROW", -kMaxCoordinate, kMaxCoordinate};
  constexpr games::OperandSpec kColumn{"COLUMN", -kMaxCoordinate, kMaxCoordinate};
  const auto make_cell = [](games::Operands operands) {
    return Cell{static_cast<int>(operands[0]), static_cast<int>(operands[1])};
  };
  const auto make_swap = [=](games::Operands operands) {
    return Swap{make_cell(operands), make_cell(operands.subspan(2))};
  };
  const auto make_wait = [](games::Operands operands) { return AdvanceTime{std::chrono::milliseconds{operands[0]}}; };
  return {{{"swap", {kRow, kColumn, kRow, kColumn}}, make_swap},
          {{"wait", {{"MS", 0, kMaxWaitMilliseconds}}}, make_wait},
          {{"net", {kRow, kColumn}}, [=](games::Operands operands) { return UseNet{make_cell(operands)}; }},
          {{"free-swap", {kRow, kColumn, kRow, kColumn}},
           [=](games::Operands operands) { return UseFreeSwap{make_swap(operands)}; }},
          {{"shuffle", {}}, [](games::Operands) { return UseShuffle{}; }},
          {{"extra-moves", {}}, [](games::Operands) { return UseExtraMoves{}; }}};
}

}  // namespace

Match3Instance::Match3Instance(GameState state, games::GameStorage& storage, LevelLibrary& levels,
                               LevelDocument& editor_document, bool is_custom)
    : GameInstance(std::move(state), make_action_syntax(), storage),
      booster_store_(is_custom ? custom_game_progress_ : storage.get_progress()),
      levels_(levels),
      editor_document_(editor_document) {}

GameStatus Match3Instance::get_status() const {
  const GameState& state = get_state();
  const bool has_beaten_rival =
      state.mode == Mode::versus && state.versus.rival_skill && find_winner_index(state.versus) == 0;
  return {.score = state.score,
          .is_over = state.is_over,
          .is_started = state.move_count > 0 || state.has_used_booster,
          // An assisted game earns no stars, so in a level a booster only forfeits the best score.
          .is_assisted = state.has_used_booster && state.mode != Mode::levels,
          .is_ranked = state.mode != Mode::levels || (is_won(state) && !state.has_used_booster),
          .win_cost = has_beaten_rival ? std::optional<std::int64_t>{state.move_count} : std::nullopt};
}

games::GameOutcome Match3Instance::get_outcome() const {
  const GameState& state = get_state();
  if (state.mode != Mode::versus) {
    return {.score = state.score, .is_won = is_won(state), .is_assisted = state.has_used_booster};
  }
  // The score is the lead in animals. Of two people, the winner is the one who counts.
  const std::optional<int> winner_index = find_winner_index(state.versus);
  const int player_index = state.versus.rival_skill ? 0 : winner_index.value_or(0);
  return {.score = state.versus.remaining_counts.at(1 - player_index) - state.versus.remaining_counts.at(player_index),
          .is_won = winner_index == player_index};
}

std::string Match3Instance::format_emoji_picture() const { return match3::format_emoji_picture(get_state()); }

Json Match3Instance::serialise_state() const { return write_json(get_state()); }

bool Match3Instance::apply_bot_move(const games::BotOptions& options) {
  const GameState& state = get_state();
  const std::optional<Swap> swap = choose_swap(state, is_rival_turn(state) ? *state.versus.rival_skill : options.skill);
  if (!swap || apply_action(*swap).empty()) {
    return false;
  }
  if (state.mode == Mode::blitz) {
    apply_action(AdvanceTime{.elapsed = kBotThinkTime, .extends_previous_action = true});
  }
  return true;
}

std::unique_ptr<games::GameView> Match3Instance::create_view(games::GameHost& host,
                                                             games::GameInstanceHost& instance_host) {
  return std::make_unique<Match3View>(*this, host, instance_host, booster_store_, levels_, editor_document_);
}

Events Match3Instance::apply_rules(GameState& state, const Action& action) {
  const std::optional<Booster> booster = find_booster(action);
  if (booster && get_booster_stock(booster_store_)[*booster] == 0) {
    return {};
  }
  Events events = match3::apply_rules(state, action);
  if (booster && !events.empty()) {
    spend_booster(booster_store_, *booster);
  }
  return events;
}

void Match3Instance::record_stats(const Events& events, ProgressStore& progress) {
  match3::record_stats(get_state(), events, progress);
}

games::SaveMode Match3Instance::get_save_mode(const Events& events) const {
  // TimeAdvanced is the last event only if the action did nothing but run the timers.
  const auto* time_advanced = std::get_if<TimeAdvanced>(&events.back());
  return time_advanced != nullptr && !time_advanced->has_second_changed ? games::SaveMode::defer
                                                                        : games::SaveMode::overwrite;
}

}  // namespace brolly::match3
