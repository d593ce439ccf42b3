#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "ui/buttons.hpp"
#include "ui/screen.hpp"

namespace brolly::app {

class GameController;

/// How a screen opens and closes others without knowing which services they need. Changes take effect after the
/// current call returns.
class Navigator {
 public:
  virtual ~Navigator() = default;

  virtual void push_screen(std::unique_ptr<ui::Screen> screen) = 0;
  virtual void pop_screen() = 0;
  /// Runs `action` after the changes requested so far.
  virtual void enqueue_action(std::function<void()> action) = 0;
  virtual void return_to_launcher() = 0;
  /// Makes the launcher show the stored progress again, even if it is not the top screen.
  virtual void reload_launcher() = 0;
  /// Ends the program, after asking the player if progress cannot be saved.
  virtual void quit_app() = 0;

  virtual void show_settings() = 0;
  virtual void show_key_bindings() = 0;
  virtual void show_progress() = 0;
  virtual void show_import_list() = 0;
  virtual void show_reset_list() = 0;
  virtual void show_profiles() = 0;
  virtual void show_records() = 0;
  virtual void show_daily_calendar() = 0;
  /// `size` is the board size to select initially.
  virtual void show_mode_menu(GameController& controller, std::optional<int> size) = 0;
  virtual void show_recent_games(GameController& controller) = 0;
};

// Buttons that several screens share.

[[nodiscard]] std::function<void()> make_back_action(Navigator& navigator);
/// Returns `button` with an action that first closes the overlay that shows it.
[[nodiscard]] ui::Button wrap_with_close(Navigator& navigator, ui::Button button);

[[nodiscard]] ui::Button make_launcher_button(Navigator& navigator);
[[nodiscard]] ui::Button make_quit_button(Navigator& navigator);
[[nodiscard]] ui::Button make_settings_button(Navigator& navigator);
[[nodiscard]] ui::Button make_recent_games_button(Navigator& navigator, GameController& controller);

}  // namespace brolly::app
