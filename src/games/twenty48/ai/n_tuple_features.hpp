#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "games/twenty48/ai/bitboard.hpp"

namespace brolly::twenty48 {

// A network samples four 6-tuples of cells in each of the board's eight symmetries:
//
//   ####   ....   ###.   ....      ###   ###   ###   ##.
//   ##..   ####   ###.   ###.      ###   ##.   #.#   ##.
//   ....   ##..   ....   ###.      ...   #..   #..   .##
//
// Each combination of exponents in a tuple has one weight. A board's value is the sum of its 32 weights.
inline constexpr std::size_t kTupleCount = 4;
inline constexpr std::uint32_t kWeightsPerTuple = 1U << 24;
inline constexpr std::size_t kWeightCount = kTupleCount * kWeightsPerTuple;

/// The indices of a board's weights.
using Features = std::array<std::uint32_t, 8 * kTupleCount>;

/// Returns the exponents of each tuple's cells, in 24 bits. The network files depend on this order.
template <int kSize>
[[nodiscard]] constexpr std::array<std::uint32_t, kTupleCount> extract_tuples(BasicBitboard<kSize> board) {
  // Takes `count` cells from `cell_index` on, and moves them to the cell at `position` of the tuple.
  const auto extract_cells = [board](int cell_index, int count, int position) {
    return static_cast<std::uint32_t>((board.bits >> (4 * cell_index)) & ((1U << (4 * count)) - 1)) << (4 * position);
  };
  const std::uint32_t block = extract_cells(0, 3, 0) | extract_cells(4, 3, 3);
  if constexpr (kSize == 4) {
    return {extract_cells(0, 6, 0), extract_cells(4, 6, 0), block, extract_cells(4, 3, 0) | extract_cells(8, 3, 3)};
  } else {
    return {block, extract_cells(0, 3, 0) | extract_cells(4, 2, 3) | extract_cells(8, 1, 5),
            extract_cells(0, 3, 0) | extract_cells(4, 1, 3) | extract_cells(6, 1, 4) | extract_cells(8, 1, 5),
            extract_cells(0, 2, 0) | extract_cells(4, 2, 2) | extract_cells(9, 2, 4)};
  }
}

template <int kSize>
[[nodiscard]] Features extract_features(BasicBitboard<kSize> board) {
  Features features;
  std::size_t feature_index = 0;
  for (const BasicBitboard<kSize> symmetry : board.get_symmetries()) {
    std::uint32_t table_offset = 0;
    for (const std::uint32_t tuple : extract_tuples(symmetry)) {
      features[feature_index++] = table_offset + tuple;
      table_offset += kWeightsPerTuple;
    }
  }
  return features;
}

}  // namespace brolly::twenty48
