#include "app/services/settings.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <utility>

#include "app/services/language.hpp"
#include "core/json.hpp"

namespace brolly::app {
namespace {

/// The stored names of the bindable commands, indexed by Command.
constexpr std::array kCommandNames{"left",    "right", "up",      "down",     "act",      "pause",
                                   "restart", "undo",  "redo",    "hint",     "autoplay", "new_game",
                                   "help",    "daily", "records", "settings", "mute",     "fullscreen"};
static_assert(kCommandNames.size() == std::to_underlying(Command::confirm));

/// Calls `visit(key, member)` for each scalar setting, so that saving and loading share one list.
void visit_scalars(auto& settings, const auto& visit) {
  visit("music_volume", settings.music_volume);
  visit("effects_volume", settings.effects_volume);
  visit("muted", settings.is_muted);
  visit("larger_text", settings.has_larger_text);
  visit("fullscreen", settings.is_fullscreen);
  visit("maximised", settings.window.is_maximised);
  visit("language", settings.language);
  visit("animation_percent", settings.preferences.animation_percent);
  visit("reduced_motion", settings.preferences.has_reduced_motion);
  visit("idle_hints", settings.preferences.has_idle_hints);
  visit("tile_palette", settings.preferences.tile_palette);
}

Json serialise_settings(const Settings& settings) {
  Json json;
  visit_scalars(settings, [&](const char* key, const auto& value) { json[key] = value; });
  for (const auto& [command, key_name] : settings.bindings.get_primary_keys()) {
    json["keys"][kCommandNames.at(std::to_underlying(command))] = key_name;
  }
  json["dark"] = settings.is_dark_theme ? Json(*settings.is_dark_theme) : Json{};
  json["window_size"] = {settings.window.size.width, settings.window.size.height};
  json["window_corner"] = settings.window.position ? Json(*settings.window.position) : Json{};
  return json;
}

template <typename Value>
std::optional<Value> read_setting(const ProgressStore& progress, std::string_view key) {
  // Most settings are missing, and throwing for each would slow the start.
  const Json json = Json::parse(progress.get_string(key), nullptr, false);
  try {
    return json.is_discarded() ? std::nullopt : std::optional{json.get<Value>()};
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

void read_key_bindings(const ProgressStore& progress, KeyBindings& bindings) {
  using KeyNames = std::map<std::string, std::string>;
  KeyNames key_names = read_setting<KeyNames>(progress, "keys").value_or(KeyNames{});
  for (std::size_t index = 0; index < kCommandNames.size(); ++index) {
    bindings.rebind_key(static_cast<Command>(index), key_names[kCommandNames.at(index)]);
  }
}

void read_window_geometry(const ProgressStore& progress, platform::WindowGeometry& geometry) {
  using platform::kMaxWindowSize;
  using platform::kMinWindowSize;
  constexpr int kMaxCoordinate = 100'000;
  if (const auto size = read_setting<std::pair<int, int>>(progress, "window_size")) {
    geometry.size = {std::clamp(size->first, kMinWindowSize.width, kMaxWindowSize.width),
                     std::clamp(size->second, kMinWindowSize.height, kMaxWindowSize.height)};
  }
  if (const auto position = read_setting<std::pair<int, int>>(progress, "window_corner")) {
    geometry.position = {std::clamp(position->first, -kMaxCoordinate, kMaxCoordinate),
                         std::clamp(position->second, -kMaxCoordinate, kMaxCoordinate)};
  }
}

}  // namespace

std::vector<std::string> SettingsStore::list_keys() {
  const Json defaults = serialise_settings({});
  std::vector<std::string> keys;
  for (const auto& setting : defaults.items()) {
    keys.push_back(setting.key());
  }
  return keys;
}

SettingsStore::SettingsStore(ProgressStore& progress) : progress_(progress) {
  visit_scalars(settings_, [&]<typename Value>(const char* key, Value& value) {
    value = read_setting<Value>(progress, key).value_or(value);
  });
  settings_.music_volume = std::clamp(settings_.music_volume, 0, 100);
  settings_.effects_volume = std::clamp(settings_.effects_volume, 0, 100);
  int& animation_percent = settings_.preferences.animation_percent;
  animation_percent = std::clamp(animation_percent, kMinAnimationPercent, kMaxAnimationPercent);
  ui::TilePalette& palette = settings_.preferences.tile_palette;
  palette = palette <= ui::TilePalette::classic ? palette : ui::TilePalette::standard;
  settings_.language = find_language_code(settings_.language).value_or("");
  settings_.is_dark_theme = read_setting<bool>(progress, "dark");
  read_key_bindings(progress, settings_.bindings);
  read_window_geometry(progress, settings_.window);
}

void SettingsStore::update_settings(const Modifier& modify) {
  const Json before = serialise_settings(settings_);
  modify(settings_);
  const Json after = serialise_settings(settings_);
  for (const auto& setting : after.items()) {
    if (setting.value() != before.at(setting.key())) {
      progress_.set_string(setting.key(), dump_json_line(setting.value()));
    }
  }
}

}  // namespace brolly::app
