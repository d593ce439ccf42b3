#include "games/match3/rules/serialisation.hpp"

#include <algorithm>
#include <format>
#include <optional>
#include <ranges>
#include <string>
#include <vector>

#include "core/parsing.hpp"
#include "core/typed_text.hpp"
#include "games/match3/rules/boosters.hpp"
#include "games/match3/rules/endless_layout.hpp"
#include "games/match3/rules/match_detection.hpp"
#include "games/match3/rules/notation.hpp"

namespace brolly::match3 {
namespace {

constexpr Score kMaxScore = 1'000'000'000'000;
constexpr int kMaxMoveCount = 1'000'000'000;
constexpr int kMaxStage = 100'000;
constexpr std::size_t kMaxCascadeStepCount = 1000;

using TokenRow = std::vector<std::string>;

std::vector<TokenRow> format_rows(const Board& board) {
  std::vector<TokenRow> rows(board.get_row_count());
  for (const Cell cell : board.get_cells()) {
    rows[cell.row].push_back(format_cell(board[cell]));
  }
  return rows;
}

void visit_board(JsonArchive archive, Board& board, Board (*parse)(std::string_view) = parse_board) {
  std::vector<TokenRow> rows = format_rows(board);
  archive.visit_list(rows, kMaxBoardSize, [](JsonArchive row_archive, TokenRow& row) {
    row_archive.visit_list(row, kMaxBoardSize, [](JsonArchive item, std::string& token) { item.visit_string(token); });
  });
  if (archive.is_reading()) {
    board = parse(join(rows | std::views::transform([](const TokenRow& row) { return join(row, " "); }), "/"));
    check_invariant(format_rows(board) == rows, "\"board\" is not in canonical notation");
  }
}

/// Stores two integers from 0 to `max` as an array.
void visit_int_pair(JsonArchive archive, int& first, int& second, int max) {
  std::vector values{first, second};
  archive.visit_list(values, 2, [&](JsonArchive item, int& value) { item.visit_int(value, 0, max); });
  check_invariant(values.size() == 2, R"(a cell, "star_scores" or "remaining_counts" has fewer than 2 elements)");
  first = values[0];
  second = values[1];
}

/// The key is omitted if `value` is false, as in saves of release 1.0.0.
void visit_flag(JsonArchive archive, std::string_view key, bool& value) {
  std::optional<bool> stored = value ? std::optional{true} : std::nullopt;
  archive.visit_optional(key, stored, [](JsonArchive field, bool& flag) { field.visit_bool(flag); });
  value = stored.value_or(false);
}

void visit_cell_set(JsonArchive archive, CellSet& cell_set, const Board& board) {
  std::vector<Cell> cells = cell_set.to_vector();
  archive.visit_list(cells, kMaxBoardSize * kMaxBoardSize, [&](JsonArchive item, Cell& cell) {
    visit_int_pair(item, cell.row, cell.column, kMaxBoardSize - 1);
    check_invariant(board.contains(cell), "\"waves\" has a cell outside the board");
    cell_set.insert(cell);
  });
}

void visit_goal_kind(JsonArchive archive, GoalKind& kind) {
  archive.visit_text(kind, get_name, [](std::string_view name) {
    const auto found = find_goal_kind(name);
    check_invariant(found.has_value(), std::format("{} is not a goal or an animal", quote(name)));
    return *found;
  });
}

void visit_animal_kinds(JsonArchive archive, AnimalKinds& animal_kinds) {
  archive.visit_list(animal_kinds, kAnimalKinds.size(), [](JsonArchive item, AnimalKind& animal) {
    GoalKind kind = to_goal_kind(animal);
    visit_goal_kind(item, kind);
    check_invariant(is_animal(kind), "\"animals\" has a name that is not an animal");
    animal = static_cast<AnimalKind>(kind);
  });
}

void visit_spawner(JsonArchive archive, PieceSpawner& spawner) {
  archive["random"].visit_random(spawner.random);
  archive["eggs_waiting"].visit_int(spawner.reserve_egg_count, 0, kMaxGoalAmount);
  archive["eggs_due"].visit_int(spawner.queued_egg_count, 0, kMaxGoalAmount);
  visit_animal_kinds(archive["animals"], spawner.animal_kinds);
}

void visit_timers(JsonArchive archive, BlitzTimers& timers) {
  const auto visit_timer = [&](std::string_view key, Duration& timer, Duration max) {
    auto microseconds = timer.count();
    archive["timers_us"][key].visit_int(microseconds, 0, max.count());
    timer = Duration{microseconds};
  };
  visit_timer("game", timers.time_remaining, kBlitzDuration);
  visit_timer("combo", timers.combo_time_remaining, kComboTimeout);
  visit_timer("fever", timers.fever_time_remaining, kFeverDuration);
  archive["combo"].visit_int(timers.combo_count, 0, kFeverComboCount - 1);
  archive.write_derived("time_left_ms", timers.time_remaining / 1ms);
  archive.write_derived("fever", timers.is_fever());
}

void visit_metadata_and_goals(JsonArchive archive, LevelMetadata& level, std::vector<Goal>& goals) {
  archive["level"].visit_int(level.number, 0, kLevelCount);
  archive["name"].visit_string(level.name);
  archive["tip"].visit_string(level.tip);
  visit_flag(archive, "hard", level.is_hard);
  visit_int_pair(archive["star_scores"], level.star_scores[0], level.star_scores[1], kMaxStarScore);
  archive["goals"].visit_list(goals, kMaxGoalCount, [](JsonArchive item, Goal& goal) {
    visit_goal_kind(item["target"], goal.kind);
    item["left"].visit_int(goal.remaining_count, 0, kMaxGoalAmount);
  });
}

void visit_level(JsonArchive archive, GameState& state) {
  visit_metadata_and_goals(archive, state.level, state.goals);
  archive.write_derived("won", is_won(state));
  archive.write_derived("stars", get_star_count(state));
}

void visit_endless(JsonArchive archive, GameState& state) {
  archive["stage"].visit_int(state.stage, 1, kMaxStage);
  archive.write_derived("target", get_stage_target_score(state.stage));
  visit_flag(archive, "relaxed", state.is_relaxed);
  visit_flag(archive, "changing_layout", state.has_changing_layout);
}

void visit_versus(JsonArchive archive, VersusState& versus) {
  archive["opponent"].visit_text(versus.rival_skill, get_opponent_id, parse_opponent_id);
  archive["current_player_index"].visit_int(versus.current_player_index, 0, kVersusPlayerCount - 1);
  visit_int_pair(archive["remaining_counts"], versus.remaining_counts[0], versus.remaining_counts[1],
                 kVersusTargetCount);
  archive.write_derived("won", find_winner_index(versus) == 0);
}

void validate_endless(const GameState& state) {
  check_invariant(
      state.score >= get_stage_target_score(state.stage - 1) && state.score < get_stage_target_score(state.stage),
      R"("stage" does not match "score")");
  check_invariant(!state.has_changing_layout || (state.board.get_row_count() == kEndlessBoardSize &&
                                                 state.board.get_column_count() == kEndlessBoardSize &&
                                                 state.world_index == get_stage_world_index(state.stage)),
                  R"("changing_layout" does not match "board" or "enclosure")");
}

void validate_versus(const GameState& state) {
  check_invariant(state.versus.remaining_counts.at(1 - state.versus.current_player_index) > 0,
                  R"("remaining_counts" is 0 for the player who is not "current_player_index")");
  check_invariant(state.spawner.animal_kinds == get_versus_animal_kinds(state.versus),
                  R"("animals" does not match "opponent")");
}

/// Whether the moves, time and goals allow another action.
bool can_continue(const GameState& state) {
  switch (state.mode) {
    case Mode::blitz: return state.timers.time_remaining > 0s;
    case Mode::versus: return !find_winner_index(state.versus);
    case Mode::levels: return !is_won(state) && (state.moves_remaining > 0 || is_awaiting_extra_moves(state));
    default: return state.is_relaxed || state.moves_remaining > 0;
  }
}

void validate_level(const GameState& state) {
  check_invariant(count_characters(state.level.name) <= kMaxLevelNameCharacters, "\"name\" is too long");
  check_invariant(count_characters(state.level.tip) <= kMaxLevelTipCharacters, "\"tip\" is too long");
  check_invariant(std::ranges::is_sorted(state.level.star_scores), "\"star_scores\" is not in ascending order");
  check_invariant(state.moves_remaining <= kMaxLevelMoveLimit, "\"moves_left\" exceeds the maximum for a level");
  check_invariant(!state.goals.empty(), "\"goals\" is empty");
  for (const Goal& goal : state.goals) {
    check_invariant(!is_obstacle(goal.kind) || goal.remaining_count == count_goal_items(state.board, goal.kind),
                    "an obstacle goal does not match the board");
  }
}

void validate_state(const GameState& state) {
  const AnimalKinds& animal_kinds = state.spawner.animal_kinds;
  check_invariant(animal_kinds.size() >= kMinAnimalKindCount, "\"animals\" has too few kinds");
  for (const AnimalKind animal : animal_kinds) {
    check_invariant(std::ranges::count(animal_kinds, animal) == 1, "\"animals\" has a duplicate");
  }
  if (state.mode == Mode::endless) {
    validate_endless(state);
  } else if (state.mode == Mode::levels) {
    validate_level(state);
  } else if (state.mode == Mode::versus) {
    validate_versus(state);
  }
  check_invariant(state.is_over != (can_continue(state) && has_legal_swap(state.board)),
                  "\"over\" does not match the moves, time, goals and board");
}

}  // namespace

void visit_fields(JsonArchive archive, GameState& state) {
  archive["mode"].visit_enum(state.mode, kModeNames);
  visit_board(archive["board"], state.board);
  visit_spawner(archive, state.spawner);
  archive["score"].visit_int(state.score, 0, kMaxScore);
  archive["moves"].visit_int(state.move_count, 0, kMaxMoveCount);
  archive["over"].visit_bool(state.is_over);
  archive["enclosure"].visit_int(state.world_index, 0, kWorldCount - 1);
  archive["waves"].visit_list(state.cleared_cells, kMaxCascadeStepCount,
                              [&](JsonArchive item, CellSet& cells) { visit_cell_set(item, cells, state.board); });
  switch (state.mode) {
    case Mode::endless: visit_endless(archive, state); break;
    case Mode::blitz: visit_timers(archive, state.timers); break;
    case Mode::versus: visit_versus(archive, state.versus); break;
    case Mode::levels: visit_level(archive, state); break;
    case Mode::daily: break;
  }
  if (counts_moves(state)) {
    archive["moves_left"].visit_int(state.moves_remaining, 0,
                                    state.mode == Mode::daily ? kDailyMoveLimit : kMaxStage * kMovesPerStage);
  }
  if (has_boosters(state)) {
    visit_flag(archive, "used_booster", state.has_used_booster);
  }
  if (archive.is_reading()) {
    validate_state(state);
  }
}

void visit_fields(JsonArchive archive, Level& level) {
  visit_metadata_and_goals(archive, level.metadata, level.goals);
  visit_board(archive["board"], level.layout, parse_board_unchecked);
  validate_board_size(level.layout.get_row_count(), level.layout.get_column_count());
  visit_animal_kinds(archive["animals"], level.animal_kinds);
  archive["moves"].visit_int(level.move_limit, 1, kMaxLevelMoveLimit);
}

}  // namespace brolly::match3
