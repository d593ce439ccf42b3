#include "input/key_bindings.hpp"

#include <gtest/gtest.h>

#include <optional>

namespace brolly {
namespace {

TEST(KeyBindingsTest, IgnoresControlAndAltCombinationsWithoutAShortcut) {
  const KeyBindings bindings;
  EXPECT_EQ(bindings.find_command({.key = {"Left"}, .has_alt = true}), std::nullopt);
  EXPECT_EQ(bindings.find_command({.key = {"Left"}, .has_control = true}), std::nullopt);
  EXPECT_EQ(bindings.find_command({.key = {"Q"}, .has_control = true}), Command::quit);
}

TEST(KeyBindingsTest, MatchesWasdByScancodeAndOtherKeysByKeycode) {
  const KeyBindings bindings;
  EXPECT_EQ(bindings.find_command({{"W", "Z"}}), Command::up) << "AZERTY";
  EXPECT_EQ(bindings.find_command({{";", "M"}}), Command::mute) << "AZERTY";
}

TEST(KeyBindingsTest, EveryShownKeyWorksAtEveryWasdPosition) {
  const KeyBindings bindings;
  for (const auto& [command, key_name] : bindings.get_primary_keys()) {
    for (const char* scancode_name : {"W", "A", "S", "D"}) {
      EXPECT_EQ(bindings.find_command({{scancode_name, key_name}}), command) << key_name << " at " << scancode_name;
    }
  }
}

TEST(KeyBindingsTest, HasTheDesktopsUsualShortcuts) {
  const KeyBindings bindings;
  EXPECT_EQ(bindings.find_command({.key = {"Z"}, .has_control = true}), Command::undo);
  EXPECT_EQ(bindings.find_command({.key = {"Y", "Z"}, .has_control = true}), Command::undo) << "QWERTZ";
  EXPECT_EQ(bindings.find_command({.key = {"Y"}, .has_control = true}), Command::redo);
  EXPECT_EQ(bindings.find_command({.key = {"Z"}, .has_shift = true, .has_control = true}), Command::redo);
  EXPECT_EQ(bindings.find_command({.key = {"Return"}, .has_alt = true}), Command::fullscreen);
  EXPECT_EQ(bindings.find_command({.key = {"Keypad Enter"}, .has_alt = true}), Command::fullscreen);
}

TEST(KeyBindingsTest, RebindingToAUsedKeySwapsTheTwoKeys) {
  KeyBindings bindings;
  EXPECT_TRUE(bindings.rebind_key(Command::undo, "H"));
  EXPECT_EQ(bindings.find_command({{"H"}}), Command::undo);
  EXPECT_EQ(bindings.find_command({{"U"}}), Command::hint);
}

TEST(KeyBindingsTest, ReboundKeyOverridesWasd) {
  KeyBindings bindings;
  EXPECT_TRUE(bindings.rebind_key(Command::undo, "A"));
  EXPECT_EQ(bindings.find_command({{"A"}}), Command::undo);
}

TEST(KeyBindingsTest, RebindRejectsMenuKeysEmptyNamesAndFixedCommands) {
  KeyBindings bindings;
  EXPECT_FALSE(bindings.rebind_key(Command::undo, "Escape"));
  EXPECT_FALSE(bindings.rebind_key(Command::undo, ""));
  EXPECT_FALSE(bindings.rebind_key(Command::back, "X"));
  EXPECT_EQ(bindings, KeyBindings{});
}

TEST(KeyBindingsTest, LabelDependsOnTheDevice) {
  const KeyBindings bindings;
  EXPECT_EQ(bindings.get_label(Command::confirm, InputDevice::keyboard).to_english(), "Enter");
  EXPECT_EQ(bindings.get_label(Command::confirm, InputDevice::controller).to_english(), "A");
  EXPECT_TRUE(bindings.get_label(Command::confirm, InputDevice::touch).empty());
}

}  // namespace
}  // namespace brolly
