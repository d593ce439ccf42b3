#include "app/screen_router.hpp"

#include "app/app_context.hpp"
#include "app/screens/daily_screen.hpp"
#include "app/screens/game_screen.hpp"
#include "app/screens/import_screen.hpp"
#include "app/screens/key_bindings_screen.hpp"
#include "app/screens/launcher_screen.hpp"
#include "app/screens/message_dialog.hpp"
#include "app/screens/mode_menu_screen.hpp"
#include "app/screens/profiles_screen.hpp"
#include "app/screens/progress_screen.hpp"
#include "app/screens/quit_dialog.hpp"
#include "app/screens/recent_games_screen.hpp"
#include "app/screens/records_screen.hpp"
#include "app/screens/reset_screen.hpp"
#include "app/screens/settings_screen.hpp"

namespace brolly::app {

template <typename ScreenType, typename... Arguments>
void ScreenRouter::emplace_screen(Arguments&&... arguments) {
  stack_.push_screen(std::make_unique<ScreenType>(*this, std::forward<Arguments>(arguments)...));
}

AppGameHost ScreenRouter::make_game_host(GameController& controller, ProgressStore& progress) {
  return {*this,
          controller,
          progress,
          {context_.platform, context_.toasts, context_.loader, context_.game_share,
           context_.settings.get_settings().preferences}};
}

void ScreenRouter::show_launcher() {
  emplace_screen<LauncherScreen>(context_.game_controllers, context_.loader, context_.daily_share, context_.platform,
                                 context_.profiles);
}

void ScreenRouter::reload_launcher() { stack_.find_screen<LauncherScreen>()->on_resume(); }

void ScreenRouter::show_quit_dialog() {
  if (stack_.find_screen<QuitDialog>() == nullptr) {
    emplace_screen<QuitDialog>(context_.progress_service, [this] { is_quitting_ = true; });
  }
}

void ScreenRouter::show_settings() { emplace_screen<SettingsScreen>(context_.settings); }

void ScreenRouter::show_key_bindings() {
  emplace_screen<KeyBindingsScreen>(context_.settings, context_.platform, context_.key_capture_callback);
}

void ScreenRouter::show_progress() { emplace_screen<ProgressScreen>(context_.progress_service); }

void ScreenRouter::show_import_list() { emplace_screen<ImportScreen>(context_.progress_service); }

void ScreenRouter::show_reset_list() {
  emplace_screen<ResetScreen>(context_.progress_service, context_.game_controllers);
}

void ScreenRouter::show_profiles() {
  emplace_screen<ProfilesScreen>(context_.profiles, context_.progress_service, [this] { is_quitting_ = true; });
}

void ScreenRouter::show_records() {
  emplace_screen<RecordsScreen>(context_.game_controllers, context_.arcade_progress, context_.loader,
                                context_.platform.get_current_time().utc_offset);
}

void ScreenRouter::show_daily_calendar() {
  emplace_screen<DailyScreen>(context_.game_controllers, context_.loader, context_.daily_share, context_.platform);
}

void ScreenRouter::show_mode_menu(GameController& controller, std::optional<int> size) {
  emplace_screen<ModeMenuScreen>(controller, context_.loader, make_game_host(controller, controller.get_progress()),
                                 context_.platform, size);
}

void ScreenRouter::show_recent_games(GameController& controller) {
  emplace_screen<RecentGamesScreen>(controller, context_.loader, context_.platform.get_current_time().utc_offset);
}

void ScreenRouter::close_game_then(std::move_only_function<void()> on_closed) {
  stack_.pop_to_root();
  stack_.enqueue_action(std::move(on_closed));
}

void ScreenRouter::show_game(GameController& controller, std::unique_ptr<GameSession> session) {
  // The player may have opened another screen during a slow load.
  stack_.pop_to_root();
  AppGameHost host = make_game_host(controller, session->get_progress());
  emplace_screen<GameScreen>(controller, std::move(session), std::move(host), context_.toasts, context_.daily_share);
}

void ScreenRouter::show_message(DialogContent message) { emplace_screen<MessageDialog>(std::move(message)); }

}  // namespace brolly::app
