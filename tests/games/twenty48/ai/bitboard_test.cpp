#include "games/twenty48/ai/bitboard.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <utility>

#include "games/twenty48/fixtures.hpp"
#include "support/property.hpp"

namespace brolly::twenty48 {
namespace {

template <int kSize>
BasicBitboard<kSize> make_bitboard(const Board& board) {
  BasicBitboard<kSize> bitboard;
  for (const Cell cell : board.get_cells()) {
    bitboard = bitboard.with_tile(4 * cell.row + cell.column, get_exponent(board[cell]));
  }
  return bitboard;
}

template <int kSize>
void check_afterstates(std::uint64_t seed) {
  Random random{Seed{seed}};
  for (int min_exponent = 1; min_exponent + 2 < Bitboard::kMaxExponent; ++min_exponent) {
    const Board board = make_random_board(kSize, min_exponent, random);
    const BasicBitboard<kSize> bitboard = make_bitboard<kSize>(board);
    for (const BasicBitboard<kSize> symmetry : bitboard.get_symmetries()) {
      RC_ASSERT(std::popcount(symmetry.get_empty_mask()) == std::popcount(board.get_empty_mask()));
    }
    for (const Direction direction : kDirections) {
      Board expected = board;
      const Score expected_points = slide_tiles(expected, direction);
      const auto actual = compute_afterstates(bitboard)[std::to_underlying(direction)];
      RC_ASSERT(actual.board == make_bitboard<kSize>(expected) && actual.reward == static_cast<float>(expected_points));
    }
  }
}

TEST(BitboardTest, AfterstatesMatchRules) {
  EXPECT_PROPERTY([](std::uint64_t seed) {
    check_afterstates<3>(seed);
    check_afterstates<4>(seed);
  });
}

TEST(BitboardTest, LargestTilesMergeWithoutOverflow) {
  const Afterstate<Bitboard> afterstate = compute_afterstates(Bitboard{0xEE}).front();
  EXPECT_EQ(afterstate.board, Bitboard{0xE});
  EXPECT_EQ(afterstate.reward, 32'768);
}

}  // namespace
}  // namespace brolly::twenty48
