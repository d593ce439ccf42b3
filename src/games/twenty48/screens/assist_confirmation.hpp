#pragma once

#include "games/api/game_host.hpp"
#include "ui/buttons.hpp"

namespace brolly::twenty48 {

/// The ProgressStore counter that is 1 once the player has confirmed. Saves hold this string.
inline constexpr const char* kAssistConfirmedKey = "help_explained";

/// Returns `button`, whose action makes the game assisted. Until the player has confirmed once in this save, the action
/// is preceded by a dialog that says so, unless the game already `is_assisted` or changes no record. The button's
/// shortcut also confirms.
[[nodiscard]] ui::Button require_assist_confirmation(ui::Button button, bool is_assisted, games::GameHost& host,
                                                     const games::GameInstanceHost& instance_host);

}  // namespace brolly::twenty48
