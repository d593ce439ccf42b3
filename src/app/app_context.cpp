#include "app/app_context.hpp"

#include "app/services/arcade_achievements.hpp"

namespace brolly::app {

AppContext::AppContext(const games::GameRegistry& registry, ProfileSession& profile_session,
                       PlatformServices& platform_services, GamePresenter& presenter)
    : profiles(profile_session),
      platform(platform_services),
      loader(store),
      arcade_progress(store, kArcadeId, make_arcade_achievements(), make_unlock_callback()),
      settings(load_arcade_progress()),
      daily_share(game_controllers, loader, platform, toasts, text_layout),
      game_share(registry, game_controllers, loader, platform, toasts, presenter, text_layout) {
  const SessionServices services{store, platform, arcade_progress, static_cast<int>(registry.size())};
  for (const auto& definition : registry) {
    GameController& controller =
        game_controllers.emplace_back(*definition, services, loader, presenter, make_unlock_callback());
    controller.get_progress().merge_loaded_data(
        store.read_blocking(storage::load_progress, controller.get_info().id, std::span<const std::string>{}));
  }
}

ProgressStore& AppContext::load_arcade_progress() {
  arcade_progress.merge_loaded_data(store.read_blocking(storage::load_progress, kArcadeId, SettingsStore::list_keys()));
  return arcade_progress;
}

AchievementTracker::UnlockCallback AppContext::make_unlock_callback() {
  return [this](const games::Achievement& achievement) {
    toasts.show_picture_toast(tr("Achievement: {}", achievement.title), achievement.get_picture_name());
    platform.play_sound("ui/achievement"_sound);
  };
}

}  // namespace brolly::app
