// Rewrites the move limits and star scores of Zoo Swap's built-in levels to follow the difficulty curve.

#include <CLI/CLI.hpp>

#include <cstdio>
#include <exception>
#include <filesystem>
#include <fstream>
#include <optional>
#include <print>
#include <ranges>
#include <vector>

#include "games/match3/ai/difficulty_curve.hpp"
#include "games/match3/ai/level_difficulty.hpp"
#include "games/match3/rules/level_format.hpp"

namespace brolly::match3 {
namespace {

/// A level that needs more moves is too long for a short session, and needs an easier design.
constexpr int kMaxTunedMoveLimit = 45;

/// Returns false, and leaves the file unchanged, if no move limit reaches the level's target.
bool tune_level(const std::filesystem::path& assets_directory, int level_number, int game_count) {
  Level level = load_level(assets_directory, level_number);
  const bool follows_hard_level = level_number > 1 && load_level(assets_directory, level_number - 1).metadata.is_hard;
  const int target_percent = get_target_win_percent(level_number, level.metadata.is_hard, follows_hard_level);
  const auto measure = [&](Skill skill, int count) {
    return measure_difficulty(level, skill, count, {}, kFirstTuningSeed);
  };

  // The bots ignore the move limit, so one run at the maximum gives the win rate at every smaller limit.
  level.move_limit = kMaxTunedMoveLimit;
  const LevelDifficulty casual = measure(Skill::casual, game_count);
  const std::optional<int> move_limit = casual.find_move_limit(target_percent);
  if (!move_limit) {
    std::println("{:>2}  target {}%: only {}% won in {} moves", level_number, target_percent, casual.get_win_percent(),
                 kMaxTunedMoveLimit);
    return false;
  }
  level.move_limit = *move_limit;
  // A median needs fewer games than a win rate.
  const LevelDifficulty regular = measure(Skill::regular, game_count / 2);
  const LevelDifficulty expert = measure(Skill::expert, game_count / 2);
  level.metadata.star_scores = suggest_star_scores(regular, expert);

  std::ofstream file;
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file.open(get_level_path(assets_directory, level_number));
  file << format_level(level) << std::flush;
  std::println("{:>2}  target {}%  moves {:>2}  regular {:>3}%  expert {:>3}%  stars {:>5} {:>5}  {}", level_number,
               target_percent, level.move_limit, regular.get_win_percent(), expert.get_win_percent(),
               level.metadata.star_scores[0], level.metadata.star_scores[1], level.metadata.name);
  return true;
}

int tune_levels(int argc, char** argv) {
  CLI::App app{"Tunes Zoo Swap's built-in levels, and rewrites their files."};
  std::filesystem::path assets_directory;
  auto level_numbers = std::views::iota(1, kLevelCount + 1) | std::ranges::to<std::vector>();
  int game_count = 1000;
  app.add_option("assets", assets_directory, "The assets directory")->required();
  app.add_option("levels", level_numbers, "Level numbers; the default is all");
  app.add_option("--games", game_count, "Casual games per level")->check(CLI::Range(2, 100'000));
  CLI11_PARSE(app, argc, argv);

  int exit_status = 0;
  for (const int level_number : level_numbers) {
    if (!tune_level(assets_directory, level_number, game_count)) {
      exit_status = 1;
    }
  }
  return exit_status;
}

}  // namespace
}  // namespace brolly::match3

int main(int argc, char** argv) {
  try {
    return brolly::match3::tune_levels(argc, argv);
  } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
  }
}
