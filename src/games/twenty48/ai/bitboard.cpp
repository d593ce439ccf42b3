#include "games/twenty48/ai/bitboard.hpp"

#include <cstddef>
#include <vector>

namespace brolly::twenty48 {
namespace {

/// The results of sliding one row. The reward is the same in both directions, because a run of equal tiles has the
/// same number of pairs from either end.
struct RowTableEntry {
  std::uint16_t left = 0;
  std::uint16_t right = 0;
  float reward = 0;
};

Afterstate<Bitboard> slide_top_row_left(Bitboard row) {
  Afterstate<Bitboard> afterstate;
  int filled_count = 0;
  int mergeable_exponent = 0;
  for (int column = 0; column < 4; ++column) {
    const int exponent = row.get_exponent(column);
    if (exponent == 0) {
      continue;
    }
    if (exponent == mergeable_exponent) {
      afterstate.board.bits += Bitboard{}.with_tile(filled_count - 1, exponent < Bitboard::kMaxExponent ? 1 : 0).bits;
      afterstate.reward += static_cast<float>(2 << exponent);
      mergeable_exponent = 0;
    } else {
      afterstate.board = afterstate.board.with_tile(filled_count++, exponent);
      mergeable_exponent = exponent;
    }
  }
  return afterstate;
}

std::vector<RowTableEntry> make_row_table() {
  std::vector<RowTableEntry> table(std::size_t{1} << 16);
  for (std::size_t bits = 0; bits < table.size(); ++bits) {
    const Bitboard row{bits};
    const Afterstate<Bitboard> left = slide_top_row_left(row);
    const Bitboard right = slide_top_row_left(row.reverse_columns()).board.reverse_columns();
    table[bits] = {static_cast<std::uint16_t>(left.board.bits), static_cast<std::uint16_t>(right.bits), left.reward};
  }
  return table;
}

const std::vector<RowTableEntry>& get_row_table() {
  static const std::vector<RowTableEntry> kRowTable = make_row_table();
  return kRowTable;
}

template <typename BoardType>
std::array<Afterstate<BoardType>, 2> slide_left_and_right(const std::vector<RowTableEntry>& table, BoardType board) {
  BoardType left;
  BoardType right;
  float reward = 0;
  for (int shift = 0; shift < 16 * BoardType::kSize; shift += 16) {
    const RowTableEntry& entry = table[(board.bits >> shift) & 0xFFFF];
    left.bits |= std::uint64_t{entry.left} << shift;
    right.bits |= std::uint64_t{entry.right} >> (4 * BoardType::kPadding) << shift;
    reward += entry.reward;
  }
  return {{{left, reward}, {right, reward}}};
}

}  // namespace

template <int kSize>
std::array<Afterstate<BasicBitboard<kSize>>, 4> compute_afterstates(BasicBitboard<kSize> board) {
  const std::vector<RowTableEntry>& table = get_row_table();
  const auto [left, right] = slide_left_and_right(table, board);
  const auto [up, down] = slide_left_and_right(table, board.transpose());
  return {{left, right, {up.board.transpose(), up.reward}, {down.board.transpose(), down.reward}}};
}

template std::array<Afterstate<BasicBitboard<3>>, 4> compute_afterstates(BasicBitboard<3> board);
template std::array<Afterstate<BasicBitboard<4>>, 4> compute_afterstates(BasicBitboard<4> board);

}  // namespace brolly::twenty48
