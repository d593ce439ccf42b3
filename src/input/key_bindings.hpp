#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/localised_text.hpp"
#include "input/gesture.hpp"
#include "input/input_event.hpp"

namespace brolly {

/// Maps keys to commands. A command has one rebindable primary key, and a direction also has fixed alternate keys.
class KeyBindings {
 public:
  KeyBindings();

  [[nodiscard]] std::optional<Command> find_command(const KeyDown& event) const;
  /// Returns the label of the primary key or controller button for `command`; empty if `device` has none.
  [[nodiscard]] LocalisedText get_label(Command command, InputDevice device, ControllerFamily family = {}) const;

  /// Makes `key_name` the primary key of `command`. If another command uses it, the two swap keys. Returns false if
  /// `key_name` is empty or a menu key (Esc, Enter, Tab), or if `command` is not rebindable.
  bool rebind_key(Command command, const std::string& key_name);
  [[nodiscard]] const std::map<Command, std::string>& get_primary_keys() const { return primary_keys_; }

  bool operator==(const KeyBindings&) const = default;

 private:
  std::map<Command, std::string> primary_keys_;
};

}  // namespace brolly
