#include "games/twenty48/rules/stats.hpp"

#include <cstdint>

#include "core/level_progress.hpp"
#include "core/overloaded.hpp"
#include "games/twenty48/rules/accuracy_history.hpp"
#include "games/twenty48/rules/best_times.hpp"

namespace brolly::twenty48 {
namespace {

constexpr std::int64_t kMinMoveCountForAccuracy = 300;
/// The accuracy of a shorter game is mostly chance.
constexpr std::int64_t kMinMoveCountForHistory = 20;

const char* get_max_tile_key(const GameState& state) {
  if (state.mode == Mode::daily) {
    return counter::kMaxTileDaily;
  }
  if (state.board.get_size() == kClassicBoardSize) {
    return counter::kMaxTileClassic;
  }
  return state.board.get_size() < kClassicBoardSize ? counter::kMaxTileSmall : counter::kMaxTileLarge;
}

void record_puzzle_stats(const GameState& state, ProgressStore& progress) {
  if (is_won(state)) {
    record_level_stars(progress, state.puzzle->number, get_star_count(state));
    update_puzzle_totals(progress);
  }
}

void record_split(const InstanceState& state, Split split, ProgressStore& progress) {
  if (state.game.mode == Mode::classic) {
    record_classic_split(progress, state.game.board.get_size(), split);
  } else if (split.tile == state.game.sprint_target) {
    record_sprint(progress, state.clock->splits);
    const std::int64_t target = get_value(split.tile);
    progress.update_counter_max(counter::kMaxSprintTarget, target);
    if (split.time <= kFastSprintTimePer512 * (target / 512)) {
      progress.update_counter_max(counter::kMaxFastSprintTarget, target);
    }
  }
}

}  // namespace

void update_puzzle_totals(ProgressStore& progress) {
  progress.update_counter_max(counter::kSolvedPuzzleCount, count_won_levels(progress, kPuzzleCount));
  progress.update_counter_max(counter::kPuzzleStarCount, sum_level_stars(progress, 1, kPuzzleCount));
}

void record_stats(const InstanceState& state, const Events& events, ProgressStore& progress) {
  // A puzzle's tiles are given, so they count toward nothing else.
  if (state.game.puzzle) {
    record_puzzle_stats(state.game, progress);
    return;
  }
  const bool is_classic_size = state.game.board.get_size() == kClassicBoardSize;
  const Overloaded record_event{[&](const MovePlayed& event) {
                                  progress.update_counter_max(get_max_tile_key(state.game),
                                                              get_value(event.move.get_max_merged_tile()));
                                  if (is_classic_size) {
                                    progress.update_counter_max(counter::kMaxMergeCount, event.move.get_merge_count());
                                  }
                                },
                                [&](const SplitRecorded& event) { record_split(state, event.split, progress); },
                                [&](const WinAcknowledged&) { progress.increment_counter(counter::kWinCount, 1); },
                                [&](const ReviewCompleted& event) {
                                  if (state.game.move_count >= kMinMoveCountForHistory) {
                                    record_accuracy(progress, event.game_id, event.accuracy_percent);
                                  }
                                  if (is_classic_size && state.game.move_count >= kMinMoveCountForAccuracy) {
                                    progress.update_counter_max(counter::kMaxAccuracy, event.accuracy_percent);
                                  }
                                },
                                [](const auto&) {}};
  for (const Event& event : events) {
    std::visit(record_event, event);
  }
}

}  // namespace brolly::twenty48
