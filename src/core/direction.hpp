#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace brolly {

enum class Direction : std::uint8_t { left, right, up, down };

inline constexpr std::array kDirections{Direction::left, Direction::right, Direction::up, Direction::down};

[[nodiscard]] constexpr bool is_horizontal(Direction direction) {
  return direction == Direction::left || direction == Direction::right;
}

/// Returns -1 for left and up, and 1 for right and down.
[[nodiscard]] constexpr int get_sign(Direction direction) {
  return direction == Direction::left || direction == Direction::up ? -1 : 1;
}

[[nodiscard]] constexpr std::string_view get_name(Direction direction) {
  constexpr std::array<std::string_view, 4> kNames{"left", "right", "up", "down"};
  return kNames[std::to_underlying(direction)];
}

}  // namespace brolly
