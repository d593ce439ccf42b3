#include "games/match3/rules/state.hpp"

#include <algorithm>

#include "core/input_error.hpp"
#include "core/parsing.hpp"
#include "games/match3/rules/daily_layout.hpp"
#include "games/match3/rules/endless_layout.hpp"
#include "games/match3/rules/match_detection.hpp"

namespace brolly::match3 {
namespace {

constexpr int kDefaultBoardSize = kEndlessBoardSize;
constexpr int kVersusBoardSize = 8;
constexpr int kInitialAnimalKindCount = 6;
constexpr int kBlitzWorldIndex = 2;

/// Fills the board and shuffles it if it has no legal swap. The game is over if that fails.
void prepare_board(GameState& state) {
  fill_board(state.board, state.spawner);
  state.is_over = !has_legal_swap(state.board) && !shuffle_board(state.board, state.spawner);
}

}  // namespace

Mode parse_mode(std::string_view name) { return static_cast<Mode>(parse_choice(name, kModeNames, "the mode")); }

GameState make_initial_state(Mode mode, Seed seed, const std::optional<Board>& board, ModeOptions options) {
  GameState state{.mode = mode,
                  .board = {kDefaultBoardSize, kDefaultBoardSize, {make_animal(AnimalKind::any)}},
                  .spawner = {Random{seed}, get_first_animal_kinds(kInitialAnimalKindCount)}};
  if (mode == Mode::blitz) {
    state.timers.time_remaining = kBlitzDuration;
    state.world_index = kBlitzWorldIndex;
  } else if (mode == Mode::daily) {
    state.moves_remaining = kDailyMoveLimit;
    state.world_index = state.spawner.random.next_int(kDailyWorldCount);
    state.board = generate_daily_layout(state.world_index, state.spawner);
  } else if (mode == Mode::versus) {
    state.versus.rival_skill = options.rival_skill;
    state.spawner.animal_kinds = get_versus_animal_kinds(state.versus);
    state.board = {kVersusBoardSize, kVersusBoardSize, {make_animal(AnimalKind::any)}};
  } else {
    state.is_relaxed = options.is_relaxed;
    state.has_changing_layout = !board;
    state.moves_remaining = options.is_relaxed ? 0 : kInitialMoveCount;
  }
  state.board = board.value_or(state.board);
  prepare_board(state);
  if (state.is_over) {
    throw InputError("no two animals on this board can be swapped");
  }
  return state;
}

GameState make_initial_state(const Level& level, Seed seed) {
  const PieceSpawner spawner{Random{seed}, level.animal_kinds};
  GameState state{.mode = Mode::levels,
                  .board = level.layout,
                  .spawner = spawner,
                  .moves_remaining = level.move_limit,
                  .world_index = get_level_world_index(level.metadata.number),
                  .level = level.metadata,
                  .goals = level.goals};
  if (const auto egg_goal = std::ranges::find(level.goals, GoalKind::egg, &Goal::kind); egg_goal != level.goals.end()) {
    state.spawner.reserve_egg_count =
        std::max(0, egg_goal->remaining_count - count_goal_items(level.layout, GoalKind::egg));
  }
  prepare_board(state);
  return state;
}

Score get_stage_target_score(int stage) {
  constexpr Score kFirstStagePoints = 500;
  constexpr Score kIncrementPerStage = 150;
  return kFirstStagePoints * stage + kIncrementPerStage * stage * (stage - 1) / 2;
}

bool counts_moves(const GameState& state) {
  return state.mode != Mode::blitz && state.mode != Mode::versus && !state.is_relaxed;
}

bool is_awaiting_extra_moves(const GameState& state) {
  return state.mode == Mode::levels && state.moves_remaining == 0 && !state.is_over;
}

bool is_rival_turn(const GameState& state) {
  return state.versus.rival_skill && state.versus.current_player_index == 1 && !state.is_over;
}

bool is_won(const GameState& state) {
  return state.mode == Mode::levels && std::ranges::all_of(state.goals, &Goal::is_met);
}

int get_max_star_count(const GameState& state) { return state.has_used_booster ? 1 : kMaxStarCount; }

int get_star_count(const GameState& state) {
  const auto reached_count =
      std::ranges::count_if(state.level.star_scores, [&](int score) { return state.score >= score; });
  return is_won(state) ? std::min(1 + static_cast<int>(reached_count), get_max_star_count(state)) : 0;
}

}  // namespace brolly::match3
