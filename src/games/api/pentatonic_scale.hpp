#pragma once

#include <algorithm>
#include <array>

namespace brolly::games {

/// Returns the pitch offset of `degree` in the major pentatonic scale, which is in key with every music track.
/// It is clamped to two octaves.
[[nodiscard]] constexpr int get_pentatonic_semitones(int degree) {
  constexpr std::array kSemitones{0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24};
  return kSemitones[std::clamp<int>(degree, 0, kSemitones.size() - 1)];
}

}  // namespace brolly::games
