#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "games/api/game_host.hpp"
#include "games/api/game_storage.hpp"
#include "games/twenty48/fixtures.hpp"

namespace brolly::twenty48 {

struct FakeGameStorage final : games::GameStorage {
  FakeStepLog step_log;
  ProgressStore progress;
  std::vector<games::SaveMode> save_modes;

  [[nodiscard]] StepLog& get_step_log() override { return step_log; }
  [[nodiscard]] ProgressStore& get_progress() override { return progress; }
  void save_game(games::SaveMode mode) override { save_modes.push_back(mode); }
};

struct FakeGameHost final : games::GameHost {
  ProgressStore progress;
  ui::Preferences preferences;
  std::vector<Sound> sounds;
  int toast_count = 0;

  [[nodiscard]] ProgressStore& get_progress() override { return progress; }
  [[nodiscard]] const ui::Preferences& get_preferences() const override { return preferences; }
  void play_sound(Sound sound) override { sounds.push_back(sound); }
  void show_toast(LocalisedText /*message*/) override { ++toast_count; }
  void push_screen(std::unique_ptr<ui::Screen> /*screen*/) override {}
  void pop_screen() override {}
  void open_game(const games::GameConfig& /*config*/) override {}
  void start_new_game(const games::GameConfig& /*config*/) override {}
  [[nodiscard]] std::shared_ptr<void> load_strings(
      std::string /*key_prefix*/, std::function<void(std::map<std::string, std::string>)> /*on_loaded*/) override {
    return nullptr;
  }
  void prompt_for_confirmation(LocalisedText /*title*/, LocalisedText /*body*/, ui::Button confirm_button) override {
    confirm_button.on_activate();
  }
  void prompt_for_text(games::TextRequest /*request*/) override {}
  void copy_game_code(const games::GameConfig& /*config*/) override {}
  void paste_game_code() override {}
  void export_file(const std::string& /*name*/, const std::string& /*contents*/) override {}
  void export_game_code(const std::string& /*name*/, const games::GameConfig& /*config*/) override {}
};

struct FakeGameInstanceHost final : games::GameInstanceHost {
  games::GameConfig config;

  [[nodiscard]] const games::GameConfig& get_config() const override { return config; }
  [[nodiscard]] LocalisedText get_subtitle() const override { return {}; }
  [[nodiscard]] Score get_best_score() const override { return 0; }
  [[nodiscard]] bool is_assist_allowed() const override { return true; }
  [[nodiscard]] bool is_counted() const override { return true; }
  void report_autoplay() override {}
  [[nodiscard]] ui::Button make_pause_button() override { return {}; }
  [[nodiscard]] ui::Button make_modes_button() override { return {}; }
};

}  // namespace brolly::twenty48
