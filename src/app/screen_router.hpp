#pragma once

#include <utility>

#include "app/screens/app_game_host.hpp"
#include "app/screens/navigator.hpp"
#include "app/services/dialog_content.hpp"
#include "app/services/screen_stack.hpp"
#include "app/session/game_controller.hpp"

namespace brolly::app {

struct AppContext;

/// Constructs the app's screens, giving each the services that it uses, and pushes them on the stack.
class ScreenRouter final : public Navigator, public GamePresenter {
 public:
  /// Neither argument is used during construction.
  ScreenRouter(AppContext& context, ScreenStack& stack) : context_(context), stack_(stack) {}

  [[nodiscard]] bool is_quitting() const { return is_quitting_; }
  void show_launcher();
  /// Returns whether quit_app was called since the last call.
  [[nodiscard]] bool take_quit_request() { return std::exchange(has_quit_request_, false); }
  /// Does nothing if the dialog is already open.
  void show_quit_dialog();

  void push_screen(std::unique_ptr<ui::Screen> screen) override { stack_.push_screen(std::move(screen)); }
  void pop_screen() override { stack_.pop_screen(); }
  void enqueue_action(std::function<void()> action) override { stack_.enqueue_action(std::move(action)); }
  void return_to_launcher() override { stack_.pop_to_root(); }
  void reload_launcher() override;
  void quit_app() override { has_quit_request_ = true; }
  void show_settings() override;
  void show_key_bindings() override;
  void show_progress() override;
  void show_import_list() override;
  void show_reset_list() override;
  void show_profiles() override;
  void show_records() override;
  void show_daily_calendar() override;
  void show_mode_menu(GameController& controller, std::optional<int> size) override;
  void show_recent_games(GameController& controller) override;

  void close_game_then(std::move_only_function<void()> on_closed) override;
  void show_game(GameController& controller, std::unique_ptr<GameSession> session) override;
  void show_message(DialogContent message) override;

 private:
  template <typename ScreenType, typename... Arguments>
  void emplace_screen(Arguments&&... arguments);

  [[nodiscard]] AppGameHost make_game_host(GameController& controller, ProgressStore& progress);

  AppContext& context_;
  ScreenStack& stack_;
  bool has_quit_request_ = false;
  bool is_quitting_ = false;
};

}  // namespace brolly::app
