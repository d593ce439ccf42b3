#pragma once

#include <algorithm>
#include <cstdint>

namespace brolly {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  /// Returns this colour with its alpha multiplied by `opacity`, which is clamped to [0, 1].
  [[nodiscard]] constexpr Colour scale_alpha(float opacity) const {
    return {red, green, blue, static_cast<std::uint8_t>(static_cast<float>(alpha) * std::clamp(opacity, 0.0F, 1.0F))};
  }
  bool operator==(const Colour&) const = default;
};

/// Returns the opaque colour 0xRRGGBB.
[[nodiscard]] constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U), static_cast<std::uint8_t>(hex)};
}

inline constexpr Colour kWhite = rgb(0xffffff);
inline constexpr Colour kBlack = rgb(0x000000);

/// Interpolates each channel linearly. `t` is clamped to [0, 1].
[[nodiscard]] constexpr Colour mix(Colour from, Colour to, float t) {
  const auto mix_channel = [fraction = std::clamp(t, 0.0F, 1.0F)](int a, int b) {
    return static_cast<std::uint8_t>(a + static_cast<int>(static_cast<float>(b - a) * fraction));
  };
  return {mix_channel(from.red, to.red), mix_channel(from.green, to.green), mix_channel(from.blue, to.blue),
          mix_channel(from.alpha, to.alpha)};
}

}  // namespace brolly
