#include "games/match3/ai/difficulty_curve.hpp"

#include <algorithm>
#include <format>
#include <functional>
#include <ranges>

#include "games/match3/ai/level_difficulty.hpp"

namespace brolly::match3 {
namespace {

constexpr int kTutorialLevelCount = kFirstLevelNumbers[1] - 1;
constexpr int kFirstFinalLevel = kFirstLevelNumbers[kWorldCount - 1];

/// Each world's first level introduces its mechanic. Level 10 introduces deep mud, and level 20 layered crates.
bool is_introductory_level(int level_number) {
  return std::ranges::contains(kFirstLevelNumbers, level_number) || level_number == 10 || level_number == 20;
}

double get_min_win_rate(int level_number) {
  if (level_number <= kTutorialLevelCount) {
    return 0.9;
  }
  return is_introductory_level(level_number) ? 0.6 : 0.25;
}

}  // namespace

int get_target_win_percent(int level_number, bool is_hard, bool follows_hard_level) {
  // Each target is above get_min_win_rate by at least twice the standard error of 200 games.
  constexpr int kTutorialPercent = 97;
  constexpr int kMinIntroductoryPercent = 68;
  constexpr int kMinPercent = 34;
  constexpr int kFirstTrendPercent = 80;
  constexpr int kFinalTrendPercent = 35;
  if (level_number <= kTutorialLevelCount) {
    return kTutorialPercent;
  }
  const int trend_percent = kFinalTrendPercent + (kFirstTrendPercent - kFinalTrendPercent) *
                                                     std::max(0, kFirstFinalLevel - level_number) /
                                                     (kFirstFinalLevel - kTutorialLevelCount);
  if (is_hard) {
    return std::max(kMinPercent, trend_percent - 25);
  }
  if (is_introductory_level(level_number)) {
    return std::max(kMinIntroductoryPercent, trend_percent + 13);
  }
  return follows_hard_level ? trend_percent + 15 : trend_percent;
}

std::vector<CurvePoint> measure_curve(const std::filesystem::path& assets_directory, Skill skill, int game_count) {
  std::vector<CurvePoint> curve;
  for (int level_number = 1; level_number <= kLevelCount; ++level_number) {
    const Level level = load_level(assets_directory, level_number);
    curve.push_back({measure_difficulty(level, skill, game_count).get_win_rate(), level.metadata.is_hard});
  }
  return curve;
}

double sum_expected_attempts(std::span<const CurvePoint> points) {
  return std::ranges::fold_left(points, 0.0,
                                [](double sum, const CurvePoint& point) { return sum + 1 / point.win_rate; });
}

double compute_mean_win_rate(std::span<const CurvePoint> points) {
  return std::ranges::fold_left(points | std::views::transform(&CurvePoint::win_rate), 0.0, std::plus{}) /
         static_cast<double>(points.size());
}

std::vector<std::string> list_curve_violations(std::span<const CurvePoint> curve) {
  constexpr int kAttemptLevelCount = 60;
  constexpr int kMaxAttemptCount = 130;
  constexpr double kMinRecovery = 0.05;
  std::vector<std::string> violations;
  for (int number = 1; number <= kLevelCount; ++number) {
    const double win_rate = curve[number - 1].win_rate;
    const bool follows_hard_level = number > 1 && curve[number - 2].is_hard;
    const double min_win_rate =
        std::max(get_min_win_rate(number), follows_hard_level ? curve[number - 2].win_rate + kMinRecovery : 0);
    if (win_rate < min_win_rate) {
      violations.push_back(std::format("level {}: win rate {:.3f} is below {:.3f}", number, win_rate, min_win_rate));
    }
  }
  if (const double count = sum_expected_attempts(curve.first(kAttemptLevelCount)); count > kMaxAttemptCount) {
    violations.push_back(
        std::format("levels 1 to {}: {:.0f} expected attempts exceed {}", kAttemptLevelCount, count, kMaxAttemptCount));
  }
  if (const double mean = compute_mean_win_rate(curve.subspan(kFirstFinalLevel - 1)); mean < 0.35 || mean > 0.45) {
    violations.push_back(std::format("levels {} to {}: mean win rate {:.3f} is outside 0.35 to 0.45", kFirstFinalLevel,
                                     kLevelCount, mean));
  }
  return violations;
}

}  // namespace brolly::match3
