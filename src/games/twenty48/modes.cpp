#include "games/twenty48/modes.hpp"

#include <cstdint>
#include <string>

#include "core/parsing.hpp"
#include "games/twenty48/renderer/tile_renderer.hpp"
#include "games/twenty48/renderer/time_format.hpp"

namespace brolly::twenty48 {
namespace {

/// The bot almost never loses on a large board, so it needs a limit. No 4x4 game is this long.
constexpr int kMaxBotMoves = 70'000;

games::ModeOption make_sprint_option(Tile target_tile, const LocalisedText& description) {
  return {std::to_string(get_value(target_tile)), format_tile(target_tile), description};
}

}  // namespace

std::vector<games::ModeInfo> make_modes() {
  return {{.id = get_mode_id(Mode::classic),
           .title = tr("Classic"),
           .description = tr("Merge your way to 2048 and beyond, on a board of any size."),
           .sizes = {3, 4, 5, 6, 7, 8},
           .default_size = kClassicBoardSize,
           .accepts_custom_board = true,
           .max_bot_moves = kMaxBotMoves},
          {.id = get_mode_id(Mode::puzzles),
           .title = tr("Puzzles"),
           .description = tr("Sixty short puzzles that teach you to win."),
           .level_count = kPuzzleCount,
           .format_level_title = [](int number) { return tr("Puzzle {}", number); },
           .accepts_level_file = true,
           .is_scored = false,
           .has_random_deal = false},
          {.id = get_mode_id(Mode::sprint),
           .title = tr("Sprint"),
           .description = tr("Race your best time to 512, 1024 or 2048."),
           .options = {make_sprint_option(kSprintTargets[0], tr("A dash of about 250 moves.")),
                       make_sprint_option(kSprintTargets[1], tr("About 500 moves. Keep your corner.")),
                       make_sprint_option(kSprintTargets[2], tr("The whole game, against the clock."))},
           .is_scored = false,
           .win_cost = games::WinCostInfo{"time_ms", tr("Fastest times"),
                                          [](std::int64_t cost) { return format_precise_time(PlayTime{cost}); }}},
          {.id = get_mode_id(Mode::daily),
           .title = tr("Daily"),
           .description = tr_count("Untangle the day’s board into a 2048 within {} move.",
                                   "Untangle the day’s board into a 2048 within {} moves.", kDailyMoveLimit)}};
}

Mode get_mode(const games::GameConfig& config) {
  return static_cast<Mode>(parse_choice(config.mode, kModeNames, "the mode"));
}

Tile get_sprint_target(const games::GameConfig& config) {
  if (get_mode(config) != Mode::sprint) {
    return Tile::none;
  }
  return config.option ? tile_from_value(std::stoi(*config.option)) : kSprintTargets.front();
}

}  // namespace brolly::twenty48
