#include "app/screens/navigator.hpp"

namespace brolly::app {

std::function<void()> make_back_action(Navigator& navigator) {
  return [&navigator] { navigator.pop_screen(); };
}

ui::Button wrap_with_close(Navigator& navigator, ui::Button button) {
  button.on_activate = [&navigator, action = std::move(button.on_activate)] {
    navigator.pop_screen();
    navigator.enqueue_action(action);
  };
  return button;
}

ui::Button make_launcher_button(Navigator& navigator) {
  return {.label = tr("Arcade"), .icon = "home", .on_activate = [&] { navigator.return_to_launcher(); }};
}

ui::Button make_quit_button(Navigator& navigator) {
  return {.label = tr("Quit"), .icon = "quit", .shortcut = Command::quit, .on_activate = [&] { navigator.quit_app(); }};
}

ui::Button make_settings_button(Navigator& navigator) {
  return {.label = tr("Settings"), .icon = "gear", .shortcut = Command::settings, .on_activate = [&] {
            navigator.show_settings();
          }};
}

ui::Button make_recent_games_button(Navigator& navigator, GameController& controller) {
  return {.label = tr("Recent games"), .icon = "list", .on_activate = [&] { navigator.show_recent_games(controller); }};
}

}  // namespace brolly::app
