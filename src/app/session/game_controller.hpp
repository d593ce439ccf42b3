#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/services/achievement_tracker.hpp"
#include "app/services/data_loader.hpp"
#include "app/services/dialog_content.hpp"
#include "app/session/daily_par_service.hpp"
#include "app/session/game_session.hpp"

namespace brolly::app {

class GameController;

/// The screen changes that opening a game requires.
class GamePresenter {
 public:
  virtual ~GamePresenter() = default;

  /// Closes all screens above the launcher, which saves the open game, and then calls `on_closed`.
  virtual void close_game_then(std::move_only_function<void()> on_closed) = 0;
  virtual void show_game(GameController& controller, std::unique_ptr<GameSession> session) = 0;
  virtual void show_message(DialogContent message) = 0;
};

/// Starts and resumes the sessions of one GameDefinition, and owns that game's progress.
class GameController {
 public:
  GameController(games::GameDefinition& definition, SessionServices services, DataLoader& loader,
                 GamePresenter& presenter, AchievementTracker::UnlockCallback on_unlock);

  [[nodiscard]] games::GameDefinition& get_definition() const { return definition_; }
  [[nodiscard]] const games::GameInfo& get_info() const { return definition_.get_info(); }
  [[nodiscard]] AchievementTracker& get_progress() { return progress_; }
  [[nodiscard]] DailyParService& get_par_service() { return par_service_; }

  /// Fills in what `config` omits, for today and this game's progress. Throws InputError.
  [[nodiscard]] games::GameConfig resolve_config(games::GameConfig config) const;

  // Each of these closes the open game, and shows the requested one when its data has loaded.

  /// Resumes the last played game, or starts a similar one if it is over. `reopen_finished` reopens it even then, if
  /// the game supports that.
  void open_last_game(bool reopen_finished);
  /// Resumes the unfinished game in the slot of `config`, or starts one.
  void open_game(const games::GameConfig& config);
  void start_new_game(const games::GameConfig& config);
  void resume_game(storage::SavedGameRow saved_game);

  /// Like open_game, but the open game, which must be saved, stays open unless `config` is valid.
  void open_shared_game(const games::GameConfig& config) { find_game_in_slot(config); }

  void discard_game(storage::SavedGameId id);

 private:
  void find_game_in_slot(const games::GameConfig& config);
  void create_game(games::GameConfig config);
  /// If `saved_game` is invalid, it is quarantined and a game with `fallback_config` starts.
  void restore_saved_game(const storage::SavedGameRow& saved_game, const games::GameConfig& fallback_config);
  void load_session(const games::GameConfig& config, std::optional<storage::SavedGameRow> saved_game,
                    const games::GameConfig& fallback_config);
  void replace_invalid_game(storage::SavedGameId id, const std::string& reason,
                            const games::GameConfig& fallback_config);
  /// Calls `step`, and shows an InputError from it in a dialog.
  void report_input_error(const std::function<void()>& step);

  games::GameDefinition& definition_;
  SessionServices services_;
  DataLoader& loader_;
  GamePresenter& presenter_;
  AchievementTracker progress_;
  DailyParService par_service_{services_, get_info(), progress_};
  LoadHandle load_;
  /// The player is told about a quarantined game once its replacement is on the stack.
  bool has_unreported_quarantine_ = false;
};

/// One for each game, in the launcher's order.
using GameControllers = std::deque<GameController>;

[[nodiscard]] std::vector<std::string> list_game_ids(const GameControllers& controllers);

}  // namespace brolly::app
