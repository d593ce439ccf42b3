#include "games/match3/rules/emoji_picture.hpp"

#include <array>

namespace brolly::match3 {

std::string format_emoji_picture(const GameState& state) {
  constexpr Score kPointsPerAnimal = 1500;
  constexpr std::array kEmojis{"🐥", "🐸", "🐰", "🦊", "🦉", "🐼", "🐘", "🦁"};
  std::string picture;
  for (Score min_score = 0; const char* emoji : kEmojis) {
    picture += state.score > min_score ? emoji : "🌿";
    min_score += kPointsPerAnimal;
  }
  return picture;
}

}  // namespace brolly::match3
