// Plays Zoo Swap levels at each skill, and prints each level's win rates and suggested star scores.

#include <CLI/CLI.hpp>

#include <cstdio>
#include <exception>
#include <format>
#include <optional>
#include <print>
#include <string>
#include <vector>

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "games/match3/ai/level_difficulty.hpp"

namespace brolly::match3 {
namespace {

/// Returns the move limits at which the casual bot wins 25%, 50%, 75% and 90% of `game_count` games.
std::string format_move_percentiles(Level level, int game_count) {
  level.move_limit = kMaxLevelMoveLimit;
  const LevelDifficulty difficulty = measure_difficulty(level, Skill::casual, game_count);
  std::string text;
  for (const int percent : {25, 50, 75, 90}) {
    const std::optional<int> move_limit = difficulty.find_move_limit(percent);
    text += std::format("  {}%: {:>3}", percent, move_limit ? std::to_string(*move_limit) : "-");
  }
  return text;
}

int rate_levels(int argc, char** argv) {
  CLI::App app{"Rates Zoo Swap levels by playing them with the bot."};
  std::vector<std::string> paths;
  int game_count = 200;
  bool should_print_moves = false;
  app.add_option("files", paths, "Level files")->required();
  app.add_option("--games", game_count, "Games per level, with seeds from 1")->check(CLI::Range(1, 100'000));
  app.add_flag("--moves", should_print_moves, "Also print the move limits for several win rates");
  CLI11_PARSE(app, argc, argv);

  int exit_status = 0;
  for (const std::string& path : paths) {
    try {
      const Level level = parse_level(read_file(path, kMaxLevelFileBytes));
      const auto measure = [&](Skill skill) { return measure_difficulty(level, skill, game_count); };
      const LevelDifficulty regular = measure(Skill::regular);
      const LevelDifficulty expert = measure(Skill::expert);
      const StarScores star_scores = suggest_star_scores(regular, expert);
      std::println("casual {:>3}%  regular {:>3}%  expert {:>3}% won in {:>2} moves  stars: {:>5} {:>5}{}  {}",
                   measure(Skill::casual).get_win_percent(), regular.get_win_percent(), expert.get_win_percent(),
                   level.move_limit, star_scores[0], star_scores[1],
                   should_print_moves ? format_move_percentiles(level, game_count) : "", level.metadata.name);
    } catch (const InputError& error) {
      std::println(stderr, "{}: {}", path, error.what());
      exit_status = 2;
    }
  }
  return exit_status;
}

}  // namespace
}  // namespace brolly::match3

int main(int argc, char** argv) {
  try {
    return brolly::match3::rate_levels(argc, argv);
  } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
  }
}
