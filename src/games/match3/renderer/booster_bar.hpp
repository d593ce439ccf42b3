#pragma once

#include <array>
#include <functional>
#include <optional>

#include "core/localised_text.hpp"
#include "games/match3/rules/action.hpp"
#include "ui/draw_context.hpp"

namespace brolly::match3 {

/// The height of a horizontal bar, and the width of a vertical one.
inline constexpr float kBoosterBarThickness = 66;
/// The height that the prompt needs in a sidebar.
inline constexpr float kBoosterPromptHeight = 160;

struct BoosterBar {
  struct Slot {
    int stock_count = 0;
    bool is_enabled = false;
    /// From 0 to 1 after the booster was earned.
    float pulse_progress = 1;
  };

  /// In the order of kBoosters.
  std::array<Slot, kBoosters.size()> slots;
  /// Awaits its target or a confirmation.
  std::optional<Booster> selected_booster;
  /// What using a booster would forfeit, if anything.
  LocalisedText warning;
  /// Receives std::nullopt to cancel.
  std::function<void(std::optional<Booster>)> on_select;
  /// Empty if `selected_booster` needs a target on the board.
  std::function<void()> on_confirm;
};

/// Returns the command that selects the next booster on `device`.
[[nodiscard]] constexpr Command get_booster_command(InputDevice device) {
  return device == InputDevice::controller ? Command::redo : Command::next;
}

/// Draws a button for each booster along the longer side of `rect`.
void draw_booster_bar(ui::DrawContext& context, Rect rect, const BoosterBar& bar);
/// Explains `bar.selected_booster`, which is set, with buttons to use it and to cancel.
void draw_booster_prompt(ui::DrawContext& context, Rect rect, const BoosterBar& bar);

}  // namespace brolly::match3
