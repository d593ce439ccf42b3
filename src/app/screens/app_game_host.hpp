#pragma once

#include "app/screens/navigator.hpp"
#include "app/services/platform_services.hpp"
#include "app/services/toast_queue.hpp"
#include "app/session/game_controller.hpp"
#include "app/session/game_share_service.hpp"
#include "games/api/game_host.hpp"

namespace brolly::app {

/// Gives a game's own screens the app services that GameHost promises.
class AppGameHost final : public games::GameHost {
 public:
  struct Services {
    PlatformServices& platform;
    ToastQueue& toasts;
    DataLoader& loader;
    GameShareService& share;
    const ui::Preferences& preferences;
  };

  AppGameHost(Navigator& navigator, GameController& controller, ProgressStore& progress, Services services)
      : navigator_(navigator), controller_(controller), progress_(progress), services_(services) {}

  [[nodiscard]] ProgressStore& get_progress() override { return progress_; }
  [[nodiscard]] LoadHandle load_strings(std::string key_prefix,
                                        std::function<void(std::map<std::string, std::string>)> on_loaded) override;
  [[nodiscard]] const ui::Preferences& get_preferences() const override { return services_.preferences; }
  void play_sound(Sound sound) override { services_.platform.play_sound(sound); }
  void show_toast(LocalisedText message) override { services_.toasts.show_toast(std::move(message)); }
  void push_screen(std::unique_ptr<ui::Screen> screen) override { navigator_.push_screen(std::move(screen)); }
  void pop_screen() override { navigator_.pop_screen(); }
  void prompt_for_confirmation(LocalisedText title, LocalisedText body, ui::Button confirm_button) override;
  void prompt_for_text(games::TextRequest request) override;
  void open_game(const games::GameConfig& config) override { controller_.open_game(config); }
  void start_new_game(const games::GameConfig& config) override { controller_.start_new_game(config); }

  void copy_game_code(const games::GameConfig& config) override {
    services_.share.copy_code(controller_.get_info(), config);
  }
  void copy_challenge(const GameSession& session) { services_.share.copy_challenge(session); }
  void paste_game_code() override { services_.share.paste_code(); }
  void export_file(const std::string& name, const std::string& contents) override {
    services_.share.export_file(name, contents);
  }
  void export_game_code(const std::string& name, const games::GameConfig& config) override {
    services_.share.export_code(name, controller_.get_info(), config);
  }

 private:
  Navigator& navigator_;
  GameController& controller_;
  ProgressStore& progress_;
  Services services_;
};

}  // namespace brolly::app
