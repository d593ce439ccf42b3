#include "games/twenty48/ai/move_evaluation.hpp"

#include <algorithm>
#include <bit>
#include <chrono>
#include <functional>

#include "games/twenty48/ai/chain.hpp"
#include "games/twenty48/ai/heuristic_evaluator.hpp"

namespace brolly::twenty48 {
namespace {

/// Bounds the relative regret, so that no move in a nearly lost game is a blunder.
constexpr float kMinRegretDenominator = 0.05F;

/// How to use the output of an evaluation function.
struct ValueScale {
  /// The value of a new game.
  float unit_value = 1;
  /// The fraction of its value that a move loses if it takes the largest tile out of the player's corner. The networks
  /// prefer corners, but they are symmetric, and so do not prefer the current one.
  float corner_discount = 0;
};

struct NetworkProfile {
  NetworkId id{};
  /// Self-play rarely reached boards with a larger tile sum, so the network evaluates them poorly.
  std::int64_t max_trained_sum = 0;
  ValueScale scale;
};

constexpr NetworkProfile kSmallBoardProfile{NetworkId::small_board, 2'047, {5'000, 0.02F}};
constexpr NetworkProfile kCoachProfile{NetworkId::coach, 8'191, {38'000, 0.03F}};
constexpr NetworkProfile kBotProfile{NetworkId::bot, 24'575, {300'000, 0}};
constexpr ValueScale kHeuristicScale{1, 0.03F};

// The CPU time per leaf evaluation on a loaded machine, measured with `brolly bot 2048`.
constexpr std::chrono::nanoseconds kNetworkNodeCost{60};
constexpr std::chrono::nanoseconds get_heuristic_node_cost(int board_size) {
  return 45ns + 7ns * board_size * board_size;
}

template <int kSize>
struct NetworkEvaluator {
  using BoardType = BasicBitboard<kSize>;

  const NTupleNetwork* network;

  [[nodiscard]] static auto compute_afterstates(BoardType board) { return twenty48::compute_afterstates(board); }
  [[nodiscard]] float evaluate_afterstate(BoardType board) const {
    return std::max(0.0F, network->evaluate_afterstate(board));
  }
};

/// Returns the largest tile below the maximum that is not on `board`, or Tile::none if all are.
Tile find_max_absent_tile(const Board& board) {
  std::uint64_t absent_mask = static_cast<std::uint64_t>(get_value(board.get_max_tile())) - 1;
  for (const Cell cell : board.get_cells()) {
    absent_mask &= ~static_cast<std::uint64_t>(get_value(board[cell]));
  }
  return tile_from_exponent(63 - std::countl_zero(absent_mask));
}

template <int kSize>
MoveValues search_with_network(const Board& board, const NTupleNetwork& network, Duration search_budget) {
  BasicBitboard<kSize> bitboard;
  for (const Cell cell : board.get_cells()) {
    bitboard = bitboard.with_tile(4 * cell.row + cell.column, get_exponent(board[cell]));
  }
  const NetworkEvaluator<kSize> evaluator{&network};
  return Expectimax(evaluator, search_budget / kNetworkNodeCost).evaluate_moves(bitboard);
}

MoveEvaluations normalise_values(const Board& board, MoveValues values, const ValueScale& scale) {
  // With only 2s and 4s on the board, the discount decides the best move without making another one weak.
  const float discount = find_held_corner(board) ? scale.corner_discount : std::min(scale.corner_discount, 0.01F);
  const Cell corner = find_chain_path(board).corner;
  for (const Direction direction : kDirections) {
    if (std::optional<float>& value = values[std::to_underlying(direction)]) {
      Board afterstate = board;
      slide_tiles(afterstate, direction);
      const bool is_corner_lost = has_max_tile_at(board, corner) && afterstate[corner] < board[corner];
      *value *= (is_corner_lost ? 1 - discount : 1) / scale.unit_value;
    }
  }
  return {values};
}

MoveEvaluations search_board(const Board& board, const NetworkProfile& classic_profile, NetworkLoader& loader,
                             Duration search_budget) {
  const bool is_small = board.get_size() == kMinBoardSize;
  const NetworkProfile& profile = is_small ? kSmallBoardProfile : classic_profile;
  const std::optional<Board> input =
      board.get_size() <= kClassicBoardSize ? scale_down_tiles(board, profile.max_trained_sum) : std::nullopt;
  if (const NTupleNetwork* network = input ? loader.load_network(profile.id) : nullptr) {
    const auto search = is_small ? search_with_network<3> : search_with_network<4>;
    return normalise_values(board, search(*input, *network, search_budget), profile.scale);
  }
  const HeuristicEvaluator evaluator(board);
  const std::int64_t node_budget = search_budget / get_heuristic_node_cost(board.get_size());
  return normalise_values(board, Expectimax(evaluator, node_budget).evaluate_moves(board), kHeuristicScale);
}

}  // namespace

std::vector<Direction> MoveEvaluations::rank_legal_moves() const {
  std::vector<Direction> directions(kDirections.begin(), kDirections.end());
  std::erase_if(directions, [this](Direction direction) { return !get_value(direction); });
  std::ranges::stable_sort(directions, std::greater{}, [this](Direction direction) { return get_value(direction); });
  return directions;
}

float MoveEvaluations::get_best_value() const { return std::ranges::max(values).value_or(0); }

float MoveEvaluations::get_regret(Direction direction) const {
  return get_best_value() - get_value(direction).value_or(0);
}

float MoveEvaluations::get_relative_regret(Direction direction) const {
  return get_regret(direction) / std::max(get_best_value(), kMinRegretDenominator);
}

MoveGrade MoveEvaluations::get_grade(Direction direction) const {
  if (direction == get_best_move()) {
    return MoveGrade::best;
  }
  const float relative_regret = get_relative_regret(direction);
  if (relative_regret < 0.015F) {
    return MoveGrade::good;
  }
  if (relative_regret < 0.04F) {
    return MoveGrade::weak;
  }
  return relative_regret < 0.1F ? MoveGrade::mistake : MoveGrade::blunder;
}

std::optional<Board> scale_down_tiles(Board board, std::int64_t max_sum) {
  while (board.get_tile_sum() > max_sum) {
    const Tile absent_tile = find_max_absent_tile(board);
    if (absent_tile == Tile::none) {
      return get_value(board.get_max_tile()) <= max_sum ? std::optional{board} : std::nullopt;
    }
    for (const Cell cell : board.get_cells()) {
      board[cell] = tile_from_exponent(get_exponent(board[cell]) - (board[cell] > absent_tile ? 1 : 0));
    }
  }
  return board;
}

MoveEvaluations evaluate_board(const Board& board, NetworkLoader& loader, Duration search_budget) {
  return search_board(board, kCoachProfile, loader, search_budget);
}

std::optional<Direction> choose_expert_move(const Board& board, NetworkLoader& loader, Duration search_budget) {
  return search_board(board, kBotProfile, loader, search_budget).get_best_move();
}

}  // namespace brolly::twenty48
