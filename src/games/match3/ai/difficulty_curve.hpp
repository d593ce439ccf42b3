#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "core/skill.hpp"

namespace brolly::match3 {

/// Tuning plays the seeds from this one on. Tests and published figures use seeds from 1.
inline constexpr Seed kFirstTuningSeed{1'000'000};

/// Returns the casual win rate at which built-in level `level_number` is tuned, in percent. It falls with the number,
/// is lower for a hard level, and is higher for a level that introduces an idea or follows a hard one.
[[nodiscard]] int get_target_win_percent(int level_number, bool is_hard, bool follows_hard_level);

/// One skill's result on one built-in level.
struct CurvePoint {
  double win_rate = 0;
  bool is_hard = false;
};

/// Plays each built-in level with seeds 1 to `game_count`.
[[nodiscard]] std::vector<CurvePoint> measure_curve(const std::filesystem::path& assets_directory, Skill skill,
                                                    int game_count);

/// Returns the expected number of attempts that win each of `points` once.
[[nodiscard]] double sum_expected_attempts(std::span<const CurvePoint> points);
[[nodiscard]] double compute_mean_win_rate(std::span<const CurvePoint> points);

/// Returns one message for each requirement that `curve`, from measure_curve with Skill::casual, misses.
[[nodiscard]] std::vector<std::string> list_curve_violations(std::span<const CurvePoint> curve);

}  // namespace brolly::match3
