#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "core/game_status.hpp"
#include "core/localised_text.hpp"
#include "core/progress_store.hpp"
#include "core/sound.hpp"
#include "games/api/daily_par.hpp"
#include "games/api/game_config.hpp"
#include "ui/buttons.hpp"
#include "ui/preferences.hpp"
#include "ui/screen.hpp"

namespace brolly::games {

struct TextRequest {
  LocalisedText title;
  /// The initial text.
  std::string text;
  std::size_t max_character_count = 0;
  /// Receives the trimmed text, which may be empty, after the dialog has closed.
  std::function<void(std::string)> on_accept;
};

/// The app's services for any screen of a game. Screen changes take effect after the current call returns.
class GameHost {
 public:
  virtual ~GameHost() = default;

  /// Screens read any key, but only write interface state, such as cosmetics or which tips were shown. Statistics come
  /// from GameInstance::apply_action.
  [[nodiscard]] virtual ProgressStore& get_progress() = 0;
  /// Loads the stored strings whose keys start with `key_prefix`, including those that another process has written.
  /// Destroying the returned handle cancels `on_loaded`.
  [[nodiscard]] virtual std::shared_ptr<void> load_strings(
      std::string key_prefix, std::function<void(std::map<std::string, std::string>)> on_loaded) = 0;
  [[nodiscard]] virtual const ui::Preferences& get_preferences() const = 0;

  virtual void play_sound(Sound sound) = 0;
  virtual void show_toast(LocalisedText message) = 0;

  virtual void push_screen(std::unique_ptr<ui::Screen> screen) = 0;
  virtual void pop_screen() = 0;
  /// Shows a dialog with Cancel and `confirm_button`, whose action runs after the dialog has closed.
  virtual void prompt_for_confirmation(LocalisedText title, LocalisedText body, ui::Button confirm_button) = 0;
  virtual void prompt_for_text(TextRequest request) = 0;

  /// Closes this game's screens, then resumes the unfinished game in the slot of `config`, or starts one. The app
  /// chooses the seed unless `config.has_fixed_seed`.
  virtual void open_game(const GameConfig& config) = 0;
  /// Like open_game, but always starts a game.
  virtual void start_new_game(const GameConfig& config) = 0;

  // Each of these tells the player its result.

  virtual void copy_game_code(const GameConfig& config) = 0;
  /// Opens the game whose code is on the clipboard, as Ctrl+V does.
  virtual void paste_game_code() = 0;
  /// Writes `contents` to a new text file in the player's documents. `name` is any text, from which the file's name is
  /// derived. Dropping the file on the window opens the code or the level in it.
  virtual void export_file(const std::string& name, const std::string& contents) = 0;
  /// Like export_file, with the code of `config` as the contents.
  virtual void export_game_code(const std::string& name, const GameConfig& config) = 0;
};

/// What the app knows about a game in progress, for its GameView.
class GameInstanceHost {
 public:
  virtual ~GameInstanceHost() = default;

  [[nodiscard]] virtual const GameConfig& get_config() const = 0;
  /// Such as "Classic · 4 × 4".
  [[nodiscard]] virtual LocalisedText get_subtitle() const = 0;
  /// The best score of this variant, including the current game's if that can set it.
  [[nodiscard]] virtual Score get_best_score() const = 0;
  /// Empty until it has been computed, and unless this is a daily challenge.
  [[nodiscard]] virtual std::optional<DailyPar> get_daily_par() const { return std::nullopt; }
  /// False during the ranked daily attempt, which allows no undo, hints or autoplay.
  [[nodiscard]] virtual bool is_assist_allowed() const = 0;
  /// Whether the game can set the best score and earn stars, missions and achievements.
  [[nodiscard]] virtual bool is_counted() const = 0;
  /// Call it before autoplay's first move. From then on the game adds nothing to the player's totals.
  virtual void report_autoplay() = 0;

  [[nodiscard]] virtual ui::Button make_pause_button() = 0;
  [[nodiscard]] virtual ui::Button make_modes_button() = 0;
};

}  // namespace brolly::games
