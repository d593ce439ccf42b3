#include "games/twenty48/ai/heuristic_evaluator.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace brolly::twenty48 {
namespace {

// The coefficients were tuned by bot play.
constexpr int kOccupancyPenalty = 150;   // Per occupied cell.
constexpr int kTileWeightPenalty = 4;    // Per unit of tile weight, which rewards merging large tiles.
constexpr int kMonotonicityPenalty = 4;  // For a line that both increases and decreases.
constexpr int kSmoothnessPenalty = 1;    // For unequal neighbours, which also keeps large tiles on the edge.
constexpr float kBasePenaltyScale = 20;
constexpr float kPathDecay = 0.6F;
constexpr float kMaxPathShare = 0.25F;

/// Returns the exponent cubed. With the tile's value as its weight, small tiles would be negligible.
int get_tile_weight(Tile tile) { return get_exponent(tile) * get_exponent(tile) * get_exponent(tile); }

int get_tile_penalty(Tile tile) {
  return tile == Tile::none ? 0 : kOccupancyPenalty + kTileWeightPenalty * get_tile_weight(tile);
}

int compute_line_penalty(const Board& board, Cell first_cell, Direction direction) {
  int increase = 0;
  int decrease = 0;
  int previous_weight = get_tile_weight(board[first_cell]);
  for (int offset = 1; offset < board.get_size(); ++offset) {
    const int weight = get_tile_weight(board[get_neighbour(first_cell, direction, offset)]);
    increase += std::max(0, weight - previous_weight);
    decrease += std::max(0, previous_weight - weight);
    previous_weight = weight;
  }
  return kMonotonicityPenalty * std::min(increase, decrease) + kSmoothnessPenalty * (increase + decrease);
}

/// The order of the tiles matters little until they are large for the board's size.
float compute_path_share(const Board& board) {
  const float progress =
      static_cast<float>(get_exponent(board.get_max_tile())) / static_cast<float>(2 * board.get_size());
  return kMaxPathShare * std::min(1.0F, progress * progress);
}

/// The same penalty is less dangerous on a larger board.
float get_size_factor(const Board& board) {
  const float ratio = static_cast<float>(board.get_size()) / kClassicBoardSize;
  return std::max(1.0F, ratio * ratio * ratio);
}

}  // namespace

int compute_board_penalty(const Board& board) {
  int penalty = 0;
  for (int line_index = 0; line_index < board.get_size(); ++line_index) {
    penalty += compute_line_penalty(board, {line_index, 0}, Direction::right) +
               compute_line_penalty(board, {0, line_index}, Direction::down);
  }
  for (const Cell cell : board.get_cells()) {
    penalty += get_tile_penalty(board[cell]);
  }
  return penalty;
}

HeuristicEvaluator::HeuristicEvaluator(const Board& root)
    : path_(find_chain_path(root)),
      path_share_(compute_path_share(root)),
      penalty_scale_(kBasePenaltyScale * get_size_factor(root) *
                     static_cast<float>(kOccupancyPenalty + get_tile_weight(root.get_max_tile()))) {
  // A fully merged board has one tile for each set bit of the tile sum.
  for (auto bits = static_cast<std::uint64_t>(root.get_tile_sum()); bits != 0; bits &= bits - 1) {
    const Tile tile = tile_from_exponent(std::countr_zero(bits));
    baseline_penalty_ += static_cast<float>(get_tile_penalty(tile) + kSmoothnessPenalty * get_tile_weight(tile));
    baseline_path_sum_ = baseline_path_sum_ * kPathDecay + static_cast<float>(get_value(tile));
  }
}

std::array<Afterstate<Board>, 4> HeuristicEvaluator::compute_afterstates(const Board& board) {
  std::array<Afterstate<Board>, 4> afterstates{{{board}, {board}, {board}, {board}}};
  for (std::size_t i = 0; i < afterstates.size(); ++i) {
    slide_tiles(afterstates[i].board, kDirections[i]);
  }
  return afterstates;
}

float HeuristicEvaluator::evaluate_afterstate(const Board& board) const {
  const float path_fraction = path_.compute_weighted_sum(board, kPathDecay) / baseline_path_sum_;
  // C libraries round expf differently. The last bit of a double does not survive the conversion to float.
  const double exponent = (baseline_penalty_ - static_cast<float>(compute_board_penalty(board))) / penalty_scale_;
  return static_cast<float>(std::exp(exponent)) * std::lerp(1.0F, path_fraction, path_share_);
}

}  // namespace brolly::twenty48
