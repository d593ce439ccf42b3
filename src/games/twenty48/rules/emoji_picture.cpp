#include "games/twenty48/rules/emoji_picture.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <ranges>
#include <vector>

namespace brolly::twenty48 {

std::string format_emoji_picture(const GameState& state) {
  constexpr std::size_t kTileCount = 8;
  // For the tiles from 16 and below to 2048 and above.
  constexpr std::array kEmojis{"⬜", "🟫", "🟨", "🟧", "🟥", "🟩", "🟪", "🌟"};
  constexpr int kMinExponent = 4;
  std::vector<int> exponents;
  for (const Cell cell : state.board.get_cells()) {
    exponents.push_back(get_exponent(state.board[cell]));
  }
  std::ranges::sort(exponents, std::greater{});
  std::string picture;
  for (const int exponent : exponents | std::views::take(kTileCount)) {
    picture += kEmojis.at(std::clamp<int>(exponent - kMinExponent, 0, kEmojis.size() - 1));
  }
  return picture;
}

}  // namespace brolly::twenty48
