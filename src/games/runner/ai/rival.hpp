#pragma once

#include <optional>
#include <string_view>

#include "games/runner/rules/ghost.hpp"
#include "games/runner/rules/replay.hpp"
#include "games/runner/rules/state.hpp"

// The rival in a race. Its text, GameConfig::ghost, is one of kSkillIds or a Replay's.
namespace brolly::runner {

/// A bot rival that has not crashed stops after this time.
inline constexpr int kMaxBotRivalTicks = ms_to_ticks(600'000);

/// Whether a race against `rival_text` must have the tutorial opening. Throws InputError for an invalid text.
[[nodiscard]] bool has_rival_tutorial_opening(std::string_view rival_text);

/// Returns nothing if the rival was recorded on another course than that of `state`, which `source` describes. Throws
/// InputError for an invalid text.
[[nodiscard]] std::optional<Ghost> make_rival(const CourseSource& source, const GameState& state,
                                              std::string_view rival_text);

}  // namespace brolly::runner
