#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/game_status.hpp"
#include "core/geometry.hpp"
#include "core/localised_text.hpp"
#include "core/sound.hpp"
#include "games/api/daily_par.hpp"
#include "ui/draw_context.hpp"

namespace brolly::games {

/// A choice within a mode, such as an opponent. Each has its own best score and its own game in progress.
struct ModeOption {
  /// The value of `--option`.
  std::string id;
  LocalisedText title;
  /// One short sentence.
  LocalisedText description;
};

/// Describes GameStatus::win_cost in one mode. Lower is better.
struct WinCostInfo {
  /// The field's name in `brolly records`, such as "time_ms".
  std::string json_key;
  /// The heading of the top ten, such as "Fastest times".
  LocalisedText title;
  LocalisedText (*format_cost)(std::int64_t) = nullptr;
};

struct ModeInfo {
  std::string id;
  LocalisedText title;
  /// One short sentence.
  LocalisedText description;
  /// The valid values of `--size`. Empty if the mode has no sizes.
  std::vector<int> sizes;
  int default_size = 0;
  /// The first is the default. A mode with options has no sizes or levels.
  std::vector<ModeOption> options;
  /// If positive, the mode accepts `--level`.
  int level_count = 0;
  /// Names a level of this mode.
  LocalisedText (*format_level_title)(int) = [](int level_number) { return tr("Level {}", level_number); };
  bool accepts_level_file = false;
  bool accepts_ghost = false;
  bool accepts_custom_board = false;
  bool is_scored = true;
  std::optional<WinCostInfo> win_cost;
  /// If false, the seed has no effect, so a copy of a game reveals nothing.
  bool has_random_deal = true;
  /// `brolly bot` stops a game after this many moves. 0 means no limit.
  int max_bot_moves = 0;
};

/// Unlocks when the ProgressStore counter `counter_key` reaches `goal`.
struct Achievement {
  /// Unique among all games. It also names the picture.
  std::string id;
  LocalisedText title;
  LocalisedText description;
  std::string counter_key;
  std::int64_t goal = 1;

  /// For Canvas::draw_svg.
  [[nodiscard]] std::string get_picture_name() const { return "achievements/" + id; }
};

/// One page of "How to play".
struct TutorialPage {
  LocalisedText title;
  /// Returns one or two sentences, which may depend on the current input device.
  std::function<LocalisedText(const ui::DrawContext&)> get_text;
  /// Fills a rectangle with an aspect ratio from 4:3 to 2:1. The app clips it and rounds its corners.
  std::function<void(ui::DrawContext&, Rect)> draw_illustration;
};

/// Returns a TutorialPage::get_text that does not depend on the input device.
[[nodiscard]] inline auto make_static_text(LocalisedText text) {
  return [text = std::move(text)](const ui::DrawContext& /*context*/) { return text; };
}

/// The static description of a game.
struct GameInfo {
  /// The game's name on the command line and in saves.
  std::string id;
  LocalisedText title;
  /// Shown on the launcher card until there is progress to show.
  LocalisedText tagline;
  /// The first is the default. One has the id kDailyMode.
  std::vector<ModeInfo> modes;
  std::vector<Achievement> achievements;
  /// Three to six pages.
  std::vector<TutorialPage> tutorial_pages;
  Sound music;
  /// Recent games lists the unfinished games with at least this score before all others.
  Score min_progress_score = 1;
  /// Whether `brolly GAME` reopens a finished game, for undo or review.
  bool can_reopen_finished = false;
  /// Whether `brolly review` accepts the game.
  bool has_review = false;
  /// Sets the medals of the daily challenge. Required.
  DailySimulation simulate_daily = nullptr;
};

}  // namespace brolly::games
