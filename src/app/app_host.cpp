#include "app/app_host.hpp"

#include <utility>

namespace brolly::app {

AppHost::AppHost(const games::GameRegistry& registry, ProfileSession& profiles, PlatformServices& platform,
                 std::filesystem::path assets_directory, LaunchOptions options, render::FontPaths font_paths)
    : registry_(registry),
      profiles_(profiles),
      platform_(platform),
      assets_directory_(std::move(assets_directory)),
      options_(std::move(options)),
      font_paths_(std::move(font_paths)) {
  start_app();
}

void AppHost::start_app() { app_.emplace(registry_, profiles_, platform_, assets_directory_, options_, font_paths_); }

bool AppHost::apply_profile_switch() {
  const std::optional<ProfileSession::SwitchRequest> request = profiles_.take_switch_request();
  if (!request) {
    return false;
  }
  const Settings previous_settings = app_->get_context().settings.get_settings();
  app_.reset();
  profiles_.select_profile(request->profile);
  options_.game_id.reset();
  options_.is_fullscreen = previous_settings.is_fullscreen;
  options_.is_muted &= previous_settings.is_muted;
  start_app();
  if (request->is_new) {
    app_->get_context().settings.update_settings([&](Settings& settings) { settings = previous_settings; });
  }
  app_->update(0us);
  return true;
}

}  // namespace brolly::app
