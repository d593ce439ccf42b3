#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/asset_error.hpp"
#include "core/json.hpp"
#include "core/level_progress.hpp"
#include "games/api/bot_summary.hpp"
#include "games/api/game_config.hpp"
#include "games/api/game_info.hpp"
#include "games/api/game_instance.hpp"
#include "games/api/statistic.hpp"
#include "ui/buttons.hpp"
#include "ui/screen.hpp"

namespace brolly::games {

/// A saved game, as lists show it.
struct GamePreview {
  /// Fills a square. The caller clips it and rounds its corners. If it is null, the mode's picture is shown instead.
  std::function<void(ui::DrawContext&, Rect)> draw_thumbnail;
  /// Such as "214 moves".
  LocalisedText progress;
};

/// The metadata and instance factory of one game. Each game defines this function in its own namespace:
///
///     std::unique_ptr<games::GameDefinition> make_game_definition(const std::filesystem::path& assets_directory);
///
/// It runs at start-up for every game, so it must not load files. A definition outlives its instances.
class GameDefinition {
 public:
  virtual ~GameDefinition() = default;

  [[nodiscard]] virtual const GameInfo& get_info() const = 0;

  /// Fills in game-specific defaults before `config` is validated, such as a custom board's size.
  virtual void apply_config_defaults(GameConfig& /*config*/, const ProgressStore& /*progress*/) {}

  /// Whether the player has not reached the level or the option of `config` yet.
  [[nodiscard]] virtual bool is_locked(const GameConfig& config, const ProgressStore& progress) const {
    return config.level && !is_level_unlocked(progress, *config.level);
  }

  /// Returns the keys of the ProgressStore strings to load before an instance with `config` is created or restored.
  [[nodiscard]] virtual std::vector<std::string> list_string_keys(const GameConfig& /*config*/) const { return {}; }

  /// Throws InputError for an invalid board or level, and AssetError if an installed file that the game cannot run
  /// without is unreadable. `storage` outlives the instance.
  [[nodiscard]] virtual std::unique_ptr<AnyGameInstance> create_instance(const GameConfig& config,
                                                                         GameStorage& storage) = 0;

  /// The inverse of AnyGameInstance::serialise_state. Throws InputError if `state` is invalid.
  [[nodiscard]] virtual std::unique_ptr<AnyGameInstance> restore_instance(const GameConfig& config, const Json& state,
                                                                          GameStorage& storage) = 0;

  /// Returns the files that have failed to load since the previous call. Each file is returned only once.
  [[nodiscard]] virtual std::vector<AssetError> drain_asset_errors() { return {}; }

  /// Adds one finished game to the game-specific fields of the `brolly bot` summary.
  virtual void summarise_bot_game(const GameConfig& config, const Json& final_snapshot, BotSummary& summary) const = 0;

  /// Fills `rect`, whose aspect ratio is from 2:3 to 5:2. It is part of the first frame, so it must be cheap.
  virtual void draw_launcher_card(ui::DrawContext& context, Rect rect) const = 0;

  /// Fills `rect`, whose aspect ratio is from 2:3 to 5:2, with the picture of `config.mode`, or of `config.option` if
  /// that is set. The caller clips it and rounds its corners.
  virtual void draw_mode_picture(ui::DrawContext& context, Rect rect, const GameConfig& /*config*/) const {
    draw_launcher_card(context, rect);
  }

  /// `state` is from AnyGameInstance::serialise_state. Throws InputError if it is invalid.
  [[nodiscard]] virtual GamePreview make_preview(const Json& /*state*/) const { return {}; }

  /// Such as "14,236 points" or "2,050 m".
  [[nodiscard]] virtual LocalisedText format_score(std::string_view /*mode_id*/, Score score) const {
    return tr_count("{} point", "{} points", score);
  }

  /// Formats a result of AnyGameInstance::get_outcome, such as "14,236 points" or "2:41.5".
  [[nodiscard]] virtual LocalisedText format_outcome(std::string_view mode_id, const GameOutcome& outcome) const {
    return format_score(mode_id, outcome.score);
  }

  /// Such as "Level 14 of 60", for the launcher. Empty if there is no progress.
  [[nodiscard]] virtual LocalisedText format_progress(const ProgressStore& /*progress*/) const { return {}; }

  /// Recomputes the counters that sum or count others, such as the total of all levels' stars. It is called after a
  /// merge of two saves, which keeps only the greater value of each counter.
  virtual void update_derived_counters(ProgressStore& /*progress*/) {}

  /// Returns the game's own figures for Records, the most interesting first.
  [[nodiscard]] virtual std::vector<Statistic> list_statistics(const ProgressStore& /*progress*/) const { return {}; }

  /// Returns the accuracy of recent games in percent, oldest first, for Records. Empty if the game rates no moves.
  [[nodiscard]] virtual std::vector<int> get_accuracy_history(const ProgressStore& /*progress*/) const { return {}; }

  /// Such as "Best 2:41.5". Unless it is empty, the mode menu shows it instead of the best score or the progress.
  [[nodiscard]] virtual LocalisedText format_variant_status(const GameConfig& /*config*/,
                                                            const ProgressStore& /*progress*/) const {
    return {};
  }

  /// Returns the screen that precedes a game in `mode`, or null to start immediately. `host` outlives the screen.
  [[nodiscard]] virtual std::unique_ptr<ui::Screen> make_level_select_screen(const ModeInfo& /*mode*/,
                                                                             GameHost& /*host*/) {
    return nullptr;
  }

  /// Returns at most two buttons for the mode menu, such as a shop. `host` outlives them and the screens they open.
  [[nodiscard]] virtual std::vector<ui::Button> make_menu_buttons(GameHost& /*host*/) { return {}; }
};

}  // namespace brolly::games
