#include "games/match3/rules/stats.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <string>
#include <utility>

#include "games/match3/rules/booster_stock.hpp"
#include "games/match3/rules/level_losses.hpp"
#include "games/match3/rules/zoo.hpp"

namespace brolly::match3 {
namespace {

constexpr std::array kPairPatterns{BlastPattern::cross, BlastPattern::wide_cross, BlastPattern::big_bomb,
                                   BlastPattern::rainbow, BlastPattern::whole_board};

std::string get_rival_key(Skill skill) { return std::format("rivals/{}", get_skill_id(skill)); }
std::string get_pair_key(BlastPattern pattern) { return std::format("pairs/{}", std::to_underlying(pattern)); }

void update_pair_kind_count(ProgressStore& progress) {
  const auto is_recorded = [&](BlastPattern pattern) { return progress.get_counter(get_pair_key(pattern)) > 0; };
  progress.update_counter_max(counter::kPairKindCount, std::ranges::count_if(kPairPatterns, is_recorded));
}

void update_level_totals(ProgressStore& progress) {
  progress.update_counter_max(counter::kTotalStars, sum_level_stars(progress, 1, kLevelCount));
  progress.update_counter_max(counter::kLevelsWon, count_won_levels(progress, kLevelCount));
}

void update_beaten_rival_count(ProgressStore& progress) {
  const auto is_beaten = [&](Skill skill) { return is_rival_beaten(progress, skill); };
  progress.update_counter_max(counter::kRivalsBeaten, std::ranges::count_if(kSkills, is_beaten));
}

void record_pair(BlastPattern pattern, ProgressStore& progress) {
  progress.update_counter_max(get_pair_key(pattern), 1);
  update_pair_kind_count(progress);
  if (pattern == BlastPattern::whole_board) {
    progress.increment_counter(counter::kDoubleRainbows, 1);
  }
}

/// Ignores the events of a finale, which the player does not control.
void record_move(const Events& events, ProgressStore& progress) {
  int animal_count = 0;
  for (const Event& event : events) {
    const auto* detonation = std::get_if<SpecialDetonated>(&event);
    if (const auto* hit = std::get_if<CellHit>(&event)) {
      animal_count += hit->before.piece.is_animal() && !hit->before.piece.is_caged ? 1 : 0;
    } else if (const auto* step = std::get_if<CascadeStepStarted>(&event)) {
      progress.update_counter_max(counter::kMaxCascadeLength, step->step_number);
    } else if (detonation != nullptr && detonation->pattern > BlastPattern::rainbow) {
      record_pair(detonation->pattern, progress);
    } else if (std::holds_alternative<PieceUpgraded>(event)) {
      record_pair(BlastPattern::rainbow, progress);
    } else if (std::holds_alternative<CubReunited>(event)) {
      progress.increment_counter(counter::kCubsReunited, 1);
    } else if (is_notification(event, NotificationKind::fever_started)) {
      progress.increment_counter(counter::kFevers, 1);
    } else if (is_notification(event, NotificationKind::finale_started)) {
      break;
    }
  }
  progress.increment_counter(counter::kAnimalsCleared, animal_count);
  progress.update_counter_max(counter::kMaxAnimalsPerMove, animal_count);
}

/// Grants the booster that `index` selects from a repeating sequence.
void grant_booster_in_rotation(ProgressStore& progress, int index) {
  grant_booster(progress, kBoosters.at(index % kBoosters.size()));
}

/// A level's first three-star win earns a booster, and so does the first win of a hard level.
void record_win(const GameState& state, const Events& events, ProgressStore& progress) {
  const int level_number = state.level.number;
  const int previous_star_count = get_level_stars(progress, level_number);
  if (previous_star_count < kMaxStarCount && get_star_count(state) == kMaxStarCount) {
    grant_booster_in_rotation(progress, level_number);
  }
  if (state.level.is_hard && previous_star_count == 0) {
    grant_booster(progress, Booster::extra_moves);
  }
  record_level_stars(progress, level_number, get_star_count(state));
  update_level_totals(progress);
  if (!has_notification(events, NotificationKind::spare_move_converted)) {
    progress.increment_counter(counter::kLastMoveWins, 1);
  }
}

/// Every fifth stage earns a booster.
void record_endless_progress(const GameState& state, const Events& events, ProgressStore& progress) {
  constexpr int kStagesPerBooster = 5;
  progress.update_counter_max(counter::kMaxStage, state.stage);
  const auto cleared_count = std::ranges::count_if(
      events, [](const Event& event) { return is_notification(event, NotificationKind::stage_cleared); });
  if (state.stage % kStagesPerBooster < cleared_count) {
    grant_booster_in_rotation(progress, state.move_count);
  }
}

/// Only the moves of player 0 against a rival count. Each win earns a booster.
void record_versus_move(const GameState& state, const Events& events, ProgressStore& progress) {
  const VersusState& versus = state.versus;
  const bool has_passed_turn = has_notification(events, NotificationKind::turn_passed);
  if (!versus.rival_skill || versus.current_player_index != (has_passed_turn ? 1 : 0)) {
    return;
  }
  record_move(events, progress);
  if (find_winner_index(versus) == 0) {
    progress.update_counter_max(get_rival_key(*versus.rival_skill), 1);
    update_beaten_rival_count(progress);
    grant_booster_in_rotation(progress, state.move_count);
  }
}

}  // namespace

bool is_rival_beaten(const ProgressStore& progress, Skill skill) {
  return progress.get_counter(get_rival_key(skill)) > 0;
}

void update_derived_counters(ProgressStore& progress) {
  update_pair_kind_count(progress);
  update_level_totals(progress);
  update_beaten_rival_count(progress);
  progress.update_counter_max(counter::kCompleteEnclosures, count_complete_enclosures(progress));
  update_purchase_total(progress, get_star_currency());
}

void record_stats(const GameState& state, const Events& events, ProgressStore& progress) {
  // The window applies AdvanceTime in every frame of Blitz, which must not write counters.
  if (std::holds_alternative<TimeAdvanced>(events.back())) {
    return;
  }
  if (state.mode == Mode::versus) {
    record_versus_move(state, events, progress);
    return;
  }
  record_move(events, progress);
  if (state.mode == Mode::endless && !state.is_relaxed) {
    record_endless_progress(state, events, progress);
  } else if (state.mode == Mode::blitz) {
    progress.update_counter_max(counter::kMaxBlitzScore, state.score);
  } else if (state.level.number > 0 && is_won(state)) {
    record_win(state, events, progress);
  } else if (state.level.number > 0 && state.is_over) {
    record_level_loss(progress, state.level.number);
  }
}

}  // namespace brolly::match3
