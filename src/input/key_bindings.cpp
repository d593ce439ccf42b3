#include "input/key_bindings.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <span>
#include <string_view>
#include <utility>

namespace brolly {
namespace {

struct FixedBinding {
  std::string_view key;
  Command command;
};

constexpr std::array kMenuKeys{FixedBinding{"Escape", Command::back}, FixedBinding{"Return", Command::confirm},
                               FixedBinding{"Keypad Enter", Command::confirm}, FixedBinding{"Tab", Command::next}};

/// Matched by scancode, so they are independent of the keyboard layout.
constexpr std::array kAlternateBindings{FixedBinding{"W", Command::up},
                                        FixedBinding{"A", Command::left},
                                        FixedBinding{"S", Command::down},
                                        FixedBinding{"D", Command::right},
                                        FixedBinding{"Keypad 8", Command::up},
                                        FixedBinding{"Keypad 4", Command::left},
                                        FixedBinding{"Keypad 2", Command::down},
                                        FixedBinding{"Keypad 6", Command::right},
                                        FixedBinding{"Keypad 5", Command::primary_action},
                                        FixedBinding{"Keypad 0", Command::primary_action}};

constexpr std::array kControlShortcuts{FixedBinding{"Q", Command::quit}, FixedBinding{"Z", Command::undo},
                                       FixedBinding{"Y", Command::redo}};

struct ControllerButton {
  std::string_view name;
  Command command;
  /// Indexed by ControllerFamily.
  std::array<std::string_view, 3> labels;
};

/// SDL names the face buttons of a Nintendo controller by their labels, and those of others by their Xbox positions.
constexpr std::array kControllerButtons{ControllerButton{"dpleft", Command::left, {"←", "←", "←"}},
                                        ControllerButton{"dpright", Command::right, {"→", "→", "→"}},
                                        ControllerButton{"dpup", Command::up, {"↑", "↑", "↑"}},
                                        ControllerButton{"dpdown", Command::down, {"↓", "↓", "↓"}},
                                        ControllerButton{"a", Command::primary_action, {"A", "✕", "A"}},
                                        ControllerButton{"b", Command::back, {"B", "○", "B"}},
                                        ControllerButton{"x", Command::hint, {"X", "□", "X"}},
                                        ControllerButton{"y", Command::autoplay, {"Y", "△", "Y"}},
                                        ControllerButton{"start", Command::pause, {"Start", "Options", "+"}},
                                        ControllerButton{"back", Command::restart, {"Back", "Share", "−"}},
                                        ControllerButton{"leftshoulder", Command::undo, {"LB", "L1", "L"}},
                                        ControllerButton{"rightshoulder", Command::redo, {"RB", "R1", "R"}}};

std::optional<Command> find_in_table(std::span<const FixedBinding> table, std::string_view key) {
  const auto found = std::ranges::find(table, key, &FixedBinding::key);
  return found == table.end() ? std::nullopt : std::optional{found->command};
}

/// Returns the text on the key that SDL calls `key_name`.
LocalisedText get_key_caption(const std::string& key_name) {
  constexpr std::string_view kKeypadPrefix = "Keypad ";
  if (key_name.size() == 1) {
    return LocalisedText::from_verbatim(key_name);
  }
  if (key_name.starts_with(kKeypadPrefix)) {
    return tr("Num {}", get_key_caption(key_name.substr(kKeypadPrefix.size())));
  }
  static const std::map<std::string_view, LocalisedText> kCaptions{{"Left", LocalisedText::from_verbatim("←")},
                                                                   {"Right", LocalisedText::from_verbatim("→")},
                                                                   {"Up", LocalisedText::from_verbatim("↑")},
                                                                   {"Down", LocalisedText::from_verbatim("↓")},
                                                                   {"Space", tr("Space")},
                                                                   {"Escape", tr_context("key", "Esc")},
                                                                   {"Return", tr_context("key", "Enter")},
                                                                   {"Backspace", tr_context("key", "Backspace")},
                                                                   {"Delete", tr_context("key", "Del")},
                                                                   {"Insert", tr_context("key", "Ins")},
                                                                   {"Home", tr_context("key", "Home")},
                                                                   {"End", tr_context("key", "End")},
                                                                   {"PageUp", tr_context("key", "PgUp")},
                                                                   {"PageDown", tr_context("key", "PgDn")},
                                                                   {"Left Shift", tr_context("key", "L Shift")},
                                                                   {"Right Shift", tr_context("key", "R Shift")},
                                                                   {"Left Ctrl", tr_context("key", "L Ctrl")},
                                                                   {"Right Ctrl", tr_context("key", "R Ctrl")}};
  const auto found = kCaptions.find(key_name);
  return found == kCaptions.end() ? LocalisedText::from_verbatim(key_name) : found->second;
}

/// `event` has Ctrl or Alt.
std::optional<Command> find_shortcut(const KeyDown& event) {
  const std::string& name = event.key.keycode_name;
  if (event.has_alt) {
    const bool is_alt_enter = !event.has_control && find_in_table(kMenuKeys, name) == Command::confirm;
    return is_alt_enter ? std::optional{Command::fullscreen} : std::nullopt;
  }
  const std::optional<Command> command = find_in_table(kControlShortcuts, name);
  return command == Command::undo && event.has_shift ? Command::redo : command;
}

}  // namespace

KeyBindings::KeyBindings()
    : primary_keys_{{Command::left, "Left"},
                    {Command::right, "Right"},
                    {Command::up, "Up"},
                    {Command::down, "Down"},
                    {Command::primary_action, "Space"},
                    {Command::pause, "P"},
                    {Command::restart, "R"},
                    {Command::undo, "U"},
                    {Command::redo, "Y"},
                    {Command::hint, "H"},
                    {Command::autoplay, "T"},
                    {Command::new_game, "N"},
                    {Command::help, "F1"},
                    {Command::daily, "C"},
                    {Command::records, "B"},
                    {Command::settings, "O"},
                    {Command::mute, "M"},
                    {Command::fullscreen, "F11"}} {}

std::optional<Command> KeyBindings::find_command(const KeyDown& event) const {
  const Key& key = event.key;
  if (key.device == InputDevice::controller) {
    const auto* button = std::ranges::find(kControllerButtons, key.scancode_name, &ControllerButton::name);
    return button == kControllerButtons.end() ? std::nullopt : std::optional{button->command};
  }
  if (event.has_control || event.has_alt) {
    return find_shortcut(event);
  }
  if (const auto command = find_in_table(kMenuKeys, key.keycode_name)) {
    return command == Command::next && event.has_shift ? Command::previous : command;
  }
  // Buttons show the primary keys, so those take precedence where a layout has one at a WASD position.
  const auto primary =
      std::ranges::find_if(primary_keys_, [&](const auto& entry) { return entry.second == key.keycode_name; });
  return primary == primary_keys_.end()
             ? find_in_table(kAlternateBindings, key.scancode_name).value_or(Command::unbound)
             : primary->first;
}

LocalisedText KeyBindings::get_label(Command command, InputDevice device, ControllerFamily family) const {
  if (device == InputDevice::touch) {
    return {};
  }
  if (device == InputDevice::controller) {
    const auto* button =
        std::ranges::find(kControllerButtons, command == Command::confirm ? Command::primary_action : command,
                          &ControllerButton::command);
    return LocalisedText::from_verbatim(
        std::string{button == kControllerButtons.end() ? "" : button->labels.at(std::to_underlying(family))});
  }
  if (const auto primary = primary_keys_.find(command); primary != primary_keys_.end()) {
    return get_key_caption(primary->second);
  }
  if (const auto* key = std::ranges::find(kMenuKeys, command, &FixedBinding::command); key != kMenuKeys.end()) {
    return get_key_caption(std::string{key->key});
  }
  return command == Command::quit ? tr_context("key", "Ctrl+Q") : LocalisedText{};
}

bool KeyBindings::rebind_key(Command command, const std::string& key_name) {
  if (key_name.empty() || find_in_table(kMenuKeys, key_name) || !primary_keys_.contains(command)) {
    return false;
  }
  const std::string previous_key = primary_keys_.at(command);
  for (std::string& key : std::views::values(primary_keys_)) {
    if (key == key_name) {
      key = previous_key;
    }
  }
  primary_keys_.at(command) = key_name;
  return true;
}

}  // namespace brolly
