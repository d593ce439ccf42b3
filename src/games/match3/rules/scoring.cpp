#include "games/match3/rules/scoring.hpp"

#include <array>
#include <cstddef>

namespace brolly::match3 {
namespace {

// Both tables are indexed by get_special_rank. Their ratios follow the mean number of moves that the regular bot needs
// for each special or pair, which docs/zoo-swap.md lists.
constexpr std::array kCreationPoints{40, 120, 320};
constexpr std::array<std::array<int, 3>, 3> kPairPoints{{{100, 150, 700}, {150, 700, 2000}, {700, 2000, 10'000}}};

/// Returns 0 for a striped animal, 1 for a bomb and 2 for a rainbow.
std::size_t get_special_rank(const Piece& special) {
  if (special.kind == PieceKind::rainbow) {
    return 2;
  }
  return special.special == SpecialKind::bomb ? 1 : 0;
}

}  // namespace

int get_creation_points(const Piece& special) { return kCreationPoints[get_special_rank(special)]; }

int get_pair_points(const Piece& first, const Piece& second) {
  return first.is_special() && second.is_special() ? kPairPoints[get_special_rank(first)][get_special_rank(second)] : 0;
}

}  // namespace brolly::match3
