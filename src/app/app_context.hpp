#pragma once

#include "app/screens/key_bindings_screen.hpp"
#include "app/services/achievement_tracker.hpp"
#include "app/services/data_loader.hpp"
#include "app/services/platform_services.hpp"
#include "app/services/settings.hpp"
#include "app/services/toast_queue.hpp"
#include "app/session/daily_share_service.hpp"
#include "app/session/game_controller.hpp"
#include "app/session/game_share_service.hpp"
#include "app/session/profile_session.hpp"
#include "app/session/progress_service.hpp"
#include "games/game_registry.hpp"
#include "render/text_layout_engine.hpp"

namespace brolly::app {

/// Creates and owns the app's services. Only App and ScreenRouter see it: a screen receives the members that it uses.
struct AppContext {
  /// Blocks until the settings and counters are loaded, which happens before the window opens.
  AppContext(const games::GameRegistry& registry, ProfileSession& profile_session, PlatformServices& platform_services,
             GamePresenter& presenter);

  ProfileSession& profiles;
  storage::Store& store = profiles.get_store();
  PlatformServices& platform;
  DataLoader loader;
  render::TextLayoutEngine text_layout;
  ToastQueue toasts;
  /// The stored settings, and the counters that belong to no single game.
  AchievementTracker arcade_progress;
  GameControllers game_controllers;
  SettingsStore settings;
  DailyShareService daily_share;
  GameShareService game_share;
  ProgressService progress_service{store, loader, platform, arcade_progress, game_controllers};
  KeyCaptureCallback key_capture_callback;

 private:
  [[nodiscard]] AchievementTracker::UnlockCallback make_unlock_callback();
  [[nodiscard]] ProgressStore& load_arcade_progress();
};

}  // namespace brolly::app
