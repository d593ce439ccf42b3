#include "games/runner/rules/emoji_picture.hpp"

#include <algorithm>

namespace brolly::runner {

std::string format_emoji_picture(const GameState& state) {
  constexpr Length kSectionCount = 6;
  const Length ridden_count = std::clamp<Length>(state.x * kSectionCount / kDailyFinishX, 0, kSectionCount);
  std::string picture;
  for (Length index = 0; index < kSectionCount; ++index) {
    const char* const unridden_emoji = index == ridden_count ? "💥" : "⬜";
    picture += index < ridden_count ? "🏠" : unridden_emoji;
  }
  picture += "🏁";
  if (state.is_finished()) {
    picture += "🚲";
    for (int index = 0; index < state.lives_left; ++index) {
      picture += "🌂";
    }
  }
  return picture;
}

}  // namespace brolly::runner
