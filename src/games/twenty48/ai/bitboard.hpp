#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/random.hpp"

namespace brolly::twenty48 {

/// A 3x3 or 4x4 board in 64 bits, for the search and the trainer. Bits [4i, 4i + 4) hold the exponent of the cell with
/// index i = 4 * row + column. Two tiles of kMaxExponent merge into one of kMaxExponent, so a game can go on
/// indefinitely within the range that the networks are trained on.
template <int kBoardSize>
  requires(kBoardSize == 3 || kBoardSize == 4)
struct BasicBitboard {
  static constexpr int kSize = kBoardSize;
  static constexpr int kMaxExponent = 14;
  /// The number of unused columns on the right, and of unused rows at the bottom.
  static constexpr int kPadding = 4 - kSize;
  /// Bit i is set if cell i is on the board.
  static constexpr std::uint64_t kCellMask = kSize == 4 ? 0xFFFF : 0x0777;

  std::uint64_t bits = 0;

  [[nodiscard]] constexpr int get_exponent(int cell_index) const {
    return static_cast<int>((bits >> (4 * cell_index)) & 0xF);
  }

  /// Returns a copy with a tile at `cell_index`, which must be empty.
  [[nodiscard]] constexpr BasicBitboard with_tile(int cell_index, int exponent) const {
    return {bits | (static_cast<std::uint64_t>(exponent) << (4 * cell_index))};
  }

  /// Bit i is set if cell i is empty.
  [[nodiscard]] constexpr std::uint64_t get_empty_mask() const {
    std::uint64_t mask = ~(bits | (bits >> 1) | (bits >> 2) | (bits >> 3)) & 0x1111111111111111;
    mask = (mask | (mask >> 3)) & 0x0303030303030303;
    mask = (mask | (mask >> 6)) & 0x000F000F000F000F;
    mask = (mask | (mask >> 12)) & 0x000000FF000000FF;
    return (mask | (mask >> 24)) & kCellMask;
  }

  [[nodiscard]] constexpr BasicBitboard transpose() const {
    const std::uint64_t blocks =
        (bits & 0xF0F00F0FF0F00F0F) | ((bits & 0x0000F0F00000F0F0) << 12) | ((bits & 0x0F0F00000F0F0000) >> 12);
    return {(blocks & 0xFF00FF0000FF00FF) | ((blocks & 0x00FF00FF00000000) >> 24) |
            ((blocks & 0x00000000FF00FF00) << 24)};
  }

  [[nodiscard]] constexpr BasicBitboard reverse_columns() const {
    const std::uint64_t pairs = ((bits & 0x0F0F0F0F0F0F0F0F) << 4) | ((bits >> 4) & 0x0F0F0F0F0F0F0F0F);
    return {(((pairs & 0x00FF00FF00FF00FF) << 8) | ((pairs >> 8) & 0x00FF00FF00FF00FF)) >> (4 * kPadding)};
  }

  [[nodiscard]] constexpr BasicBitboard reverse_rows() const {
    return {std::rotl(((bits & 0x0000FFFF0000FFFF) << 16) | ((bits >> 16) & 0x0000FFFF0000FFFF), 32) >>
            (16 * kPadding)};
  }

  /// Returns all rotations and reflections.
  [[nodiscard]] constexpr std::array<BasicBitboard, 8> get_symmetries() const {
    const BasicBitboard transposed = transpose();
    return {*this,
            reverse_columns(),
            reverse_rows(),
            reverse_columns().reverse_rows(),
            transposed,
            transposed.reverse_columns(),
            transposed.reverse_rows(),
            transposed.reverse_columns().reverse_rows()};
  }

  [[nodiscard]] constexpr std::uint64_t compute_hash() const { return Random{Seed{bits}}.next_uint64(); }

  bool operator==(const BasicBitboard&) const = default;
};

using Bitboard = BasicBitboard<4>;

/// A board after a slide and before the spawn, with the points that the slide scored.
template <typename BoardType>
struct Afterstate {
  BoardType board;
  float reward = 0;
};

/// Returns the afterstates in the order of kDirections. That of an illegal move has the unchanged `board`.
template <int kSize>
[[nodiscard]] std::array<Afterstate<BasicBitboard<kSize>>, 4> compute_afterstates(BasicBitboard<kSize> board);

}  // namespace brolly::twenty48
