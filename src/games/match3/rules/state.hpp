#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/game_status.hpp"
#include "core/time.hpp"
#include "games/match3/rules/level.hpp"
#include "games/match3/rules/piece_spawner.hpp"
#include "games/match3/rules/versus.hpp"

namespace brolly::match3 {

enum class Mode : std::uint8_t { endless, blitz, levels, daily, versus };
inline constexpr std::array<std::string_view, 5> kModeNames{"endless", "blitz", "levels", "daily", "versus"};

/// Throws InputError unless `name` is in kModeNames.
[[nodiscard]] Mode parse_mode(std::string_view name);

inline constexpr Duration kBlitzDuration = 60s;
inline constexpr Duration kComboTimeout = 2s;
inline constexpr Duration kFeverDuration = 6s;
inline constexpr int kFeverComboCount = 8;

inline constexpr int kInitialMoveCount = 15;
inline constexpr int kMovesPerStage = 8;
inline constexpr int kStagesPerWorld = 2;
inline constexpr int kOwlStage = 6;
inline constexpr int kDailyMoveLimit = 35;

/// All zero in modes other than Blitz.
struct BlitzTimers {
  Duration time_remaining{};
  Duration combo_time_remaining{};
  Duration fever_time_remaining{};
  int combo_count = 0;

  [[nodiscard]] bool is_fever() const { return fever_time_remaining > 0s; }
  /// Rounded up, as displayed.
  [[nodiscard]] std::int64_t get_seconds_remaining() const {
    return std::chrono::ceil<std::chrono::seconds>(time_remaining).count();
  }
  bool operator==(const BlitzTimers&) const = default;
};

struct GameState {
  Mode mode = Mode::endless;
  Board board;
  PieceSpawner spawner;
  Score score = 0;
  int move_count = 0;
  /// Always 0 unless counts_moves is true.
  int moves_remaining = 0;
  bool is_over = false;
  /// For each cascade step of the last action. Scripts read it as `waves`.
  std::vector<CellSet> cleared_cells;
  int world_index = 0;
  bool has_used_booster = false;

  // Endless
  int stage = 1;
  /// Moves are not counted, and the game never ends.
  bool is_relaxed = false;
  /// Each world brings its own layout. False for a custom board, and for a game that release 1.0.0 saved.
  bool has_changing_layout = false;

  // Blitz
  BlitzTimers timers;

  // Levels
  LevelMetadata level;
  std::vector<Goal> goals;

  // Versus
  VersusState versus;

  bool operator==(const GameState&) const = default;
};

/// The variants of a mode. Each field applies to one mode.
struct ModeOptions {
  bool is_relaxed = false;
  std::optional<Skill> rival_skill;
};

/// For any `mode` except `levels`. `board`, if given, comes from parse_board. Throws InputError if it is unplayable.
[[nodiscard]] GameState make_initial_state(Mode mode, Seed seed, const std::optional<Board>& board = std::nullopt,
                                           ModeOptions options = {});
[[nodiscard]] GameState make_initial_state(const Level& level, Seed seed);

/// Returns the total score that completes `stage` in Endless, or 0 for stage 0.
[[nodiscard]] Score get_stage_target_score(int stage);
[[nodiscard]] constexpr int get_stage_world_index(int stage) { return (stage - 1) / kStagesPerWorld % kWorldCount; }
/// Whether GameState::moves_remaining limits the game.
[[nodiscard]] bool counts_moves(const GameState& state);
/// Whether a ProvisionalSwap used the last move of a level, so that only UseExtraMoves and Resign are accepted.
[[nodiscard]] bool is_awaiting_extra_moves(const GameState& state);
/// Whether the bot is to move in Versus.
[[nodiscard]] bool is_rival_turn(const GameState& state);
/// False in every mode except Levels.
[[nodiscard]] bool is_won(const GameState& state);
/// Returns kMaxStarCount, or 1 once a booster has been used.
[[nodiscard]] int get_max_star_count(const GameState& state);
/// Returns 1 to get_max_star_count for a won level, otherwise 0.
[[nodiscard]] int get_star_count(const GameState& state);

}  // namespace brolly::match3
