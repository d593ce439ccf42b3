#include "games/twenty48/ai/move_reason.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "games/twenty48/ai/chain.hpp"
#include "games/twenty48/ai/move_outcome.hpp"

namespace brolly::twenty48 {
namespace {

/// A difference in smaller tiles is named only if there is no other.
constexpr Tile kMinLargeTile{4};

/// Two legal moves from one board. Each member function returns the tiles concerned if its reason is true.
struct MoveComparison {
  using Match = std::optional<TileGroup>;

  const Board& board;
  const ChainPath& path;
  MoveOutcome better;
  MoveOutcome worse;

  [[nodiscard]] static Match match_if(bool is_true, TileGroup group) {
    return is_true ? Match{std::move(group)} : std::nullopt;
  }
  [[nodiscard]] TileGroup get_corner_tile() const { return {board[path.corner], {path.corner}}; }
  [[nodiscard]] TileGroup get_active_tiles() const { return {.cells = better.find_active_tiles()}; }
  [[nodiscard]] bool is_corner_held() const { return find_held_corner(board).has_value(); }

  [[nodiscard]] Match match_loss() const {
    return match_if(worse.can_lose() && !better.can_lose(), get_active_tiles());
  }

  [[nodiscard]] Match match_kept_corner() const {
    // If the corner tile stays while a larger one is made elsewhere, it has not been moved out.
    return match_if(is_corner_held() && better.has_corner() && worse.get_afterstate()[path.corner] < board[path.corner],
                    get_corner_tile());
  }

  [[nodiscard]] Match match_taken_corner() const {
    const Tile tile = better.get_afterstate().get_max_tile();
    return match_if(!is_corner_held() && !has_max_tile_at(board, path.corner) && tile >= kMinLargeTile &&
                        better.has_corner() && !find_held_corner(worse.get_afterstate()),
                    {tile, better.find_sources({path.corner})});
  }

  [[nodiscard]] Match match_opened_corner() const {
    const TileGroup group = better.find_tile_with_path_to_corner();
    return match_if(!is_corner_held() && group.tile >= kMinLargeTile && !find_held_corner(better.get_afterstate()) &&
                        !find_held_corner(worse.get_afterstate()) &&
                        worse.find_tile_with_path_to_corner().tile == Tile::none,
                    group);
  }

  [[nodiscard]] Match match_forced_move() const {
    return match_if(is_corner_held() && better.has_corner() && worse.has_corner() &&
                        worse.get_afterstate()[path.corner] == board[path.corner] && worse.can_force_corner_loss() &&
                        !better.can_force_corner_loss(),
                    get_corner_tile());
  }

  [[nodiscard]] Match match_spawn_behind() const {
    const TileGroup exposed = worse.find_exposed_tile();
    return match_if(exposed.tile >= kMinLargeTile && exposed.tile > better.find_exposed_tile().tile, exposed);
  }

  [[nodiscard]] Match match_chain_merge() const {
    const TileGroup merge = better.find_largest_merge(true);
    return match_if(merge.tile > worse.find_largest_merge(false).tile, merge);
  }

  [[nodiscard]] Match match_locked_line(bool should_be_full) const {
    std::vector<Cell> line(static_cast<std::size_t>(board.get_size()));
    for (int index = 0; index < board.get_size(); ++index) {
      line[index] = path.get_cell(index);
    }
    const bool is_full = std::ranges::none_of(line, [&](Cell cell) { return board[cell] == Tile::none; });
    return match_if(is_full == should_be_full && is_corner_held() && better.has_corner() &&
                        better.has_locked_home_line() && !worse.has_locked_home_line(),
                    {.cells = better.find_sources(line)});
  }

  [[nodiscard]] Match match_longer_chain() const {
    const std::vector<Cell> chain = find_chain(better.get_afterstate(), path);
    const auto sum_values = [](const MoveOutcome& outcome, const std::vector<Cell>& cells) {
      return std::ranges::fold_left(cells, std::int64_t{0}, [&](std::int64_t sum, Cell cell) {
        return sum + get_value(outcome.get_afterstate()[cell]);
      });
    };
    const auto is_longer = [&](const ChainPath& worse_path) {
      const std::vector<Cell> worse_chain = find_chain(worse.get_afterstate(), worse_path);
      return chain.size() > worse_chain.size() && sum_values(better, chain) > sum_values(worse, worse_chain);
    };
    // The worse move may leave a chain along the corner's other edge.
    return match_if(better.has_corner() && chain.size() > 1 && is_longer(path) &&
                        is_longer({path.board_size, path.corner, path.inward, path.along}),
                    {.cells = better.find_sources(chain)});
  }

  [[nodiscard]] Match match_merge(Tile min_tile) const {
    const TileGroup merge = better.find_largest_merge(false);
    return match_if(merge.tile >= min_tile && merge.tile > worse.find_largest_merge(false).tile, merge);
  }

  [[nodiscard]] Match match_prepared_merge(Tile min_tile) const {
    const TileGroup pair = better.find_largest_pair();
    return match_if(pair.tile >= min_tile &&
                        pair.tile > std::max(worse.find_largest_pair().tile, worse.find_largest_merge(false).tile),
                    pair);
  }

  [[nodiscard]] Match match_space() const {
    return match_if(better.count_empty_cells() > worse.count_empty_cells(), get_active_tiles());
  }

  [[nodiscard]] Match match_trapped_tile() const {
    const std::vector<Cell> cells = worse.find_trapped_tiles();
    return match_if(!cells.empty() && better.find_trapped_tiles().empty(), {.cells = cells});
  }

  [[nodiscard]] Match match_corner_distance() const {
    // The distance is weighted by value, so the sentence also needs a slide toward the corner.
    const auto is_toward_corner = [&](const MoveOutcome& outcome) {
      return outcome.get_direction() != path.along && outcome.get_direction() != path.inward;
    };
    return match_if(is_corner_held() && better.has_corner() && is_toward_corner(better) && !is_toward_corner(worse) &&
                        better.compute_corner_distance() < worse.compute_corner_distance(),
                    {.cells = worse.find_active_tiles()});
  }

  [[nodiscard]] Match match_roughness() const {
    constexpr float kMinDifference = 0.1F;
    const std::optional<float> roughness = better.compute_roughness();
    return match_if(roughness && *roughness + kMinDifference < worse.compute_roughness(), get_active_tiles());
  }

  /// Tests the reasons in descending order of importance.
  [[nodiscard]] std::pair<ReasonKind, TileGroup> find_first_match() const {
    using enum ReasonKind;
    const std::array<std::pair<ReasonKind, std::function<Match()>>, 18> matchers{{
        {avoids_loss, [this] { return match_loss(); }},
        {keeps_corner, [this] { return match_kept_corner(); }},
        {takes_corner, [this] { return match_taken_corner(); }},
        {opens_corner, [this] { return match_opened_corner(); }},
        {avoids_forced_move, [this] { return match_forced_move(); }},
        {avoids_spawn_behind, [this] { return match_spawn_behind(); }},
        {merges_chain, [this] { return match_chain_merge(); }},
        {locks_line, [this] { return match_locked_line(false); }},
        {keeps_line_locked, [this] { return match_locked_line(true); }},
        {extends_chain, [this] { return match_longer_chain(); }},
        {merges_pair, [this] { return match_merge(kMinLargeTile); }},
        {prepares_merge, [this] { return match_prepared_merge(kMinLargeTile); }},
        {frees_space, [this] { return match_space(); }},
        {avoids_trapped_tile, [this] { return match_trapped_tile(); }},
        {merges_pair, [this] { return match_merge(Tile::two); }},
        {prepares_merge, [this] { return match_prepared_merge(Tile::two); }},
        {stays_near_corner, [this] { return match_corner_distance(); }},
        {groups_similar_tiles, [this] { return match_roughness(); }},
    }};
    for (const auto& [kind, matcher] : matchers) {
      if (Match match = matcher()) {
        return {kind, *std::move(match)};
      }
    }
    return {has_better_value, get_active_tiles()};
  }
};

Direction get_opposite_direction(Direction direction) { return kDirections[std::to_underlying(direction) ^ 1U]; }

}  // namespace

MoveReason compare_moves(const Board& board, Direction better, Direction worse) {
  const ChainPath path = find_chain_path(board);
  const MoveComparison comparison{board, path, {board, path, better}, {board, path, worse}};
  auto [kind, group] = comparison.find_first_match();
  return {.kind = kind,
          .better_direction = better,
          .worse_direction = worse,
          .tile = group.tile,
          .cells = std::move(group.cells),
          .home_edge = get_opposite_direction(path.inward),
          .better_empty_count = comparison.better.count_empty_cells(),
          .worse_empty_count = comparison.worse.count_empty_cells()};
}

MoveReason explain_move(const Board& board, const MoveEvaluations& evaluations, Direction direction) {
  if (evaluations.get_grade(direction) > MoveGrade::good) {
    return compare_moves(board, evaluations.get_best_move().value(), direction);
  }
  // The most tempting alternative teaches the most. If it is also good, only a clear difference is worth naming.
  std::vector<Direction> alternatives = evaluations.rank_legal_moves();
  std::erase(alternatives, direction);
  for (const Direction other : alternatives) {
    if (evaluations.get_value(other) < evaluations.get_value(direction)) {
      MoveReason reason = compare_moves(board, direction, other);
      if (evaluations.get_grade(other) > MoveGrade::good ? reason.is_visible_difference()
                                                         : reason.is_clear_difference()) {
        return reason;
      }
    }
  }
  const Direction other = alternatives.empty() ? direction : alternatives.front();
  MoveReason reason{.better_direction = direction,
                    .worse_direction = other,
                    .cells = MoveOutcome(board, find_chain_path(board), direction).find_active_tiles()};
  if (!alternatives.empty()) {
    reason.kind =
        evaluations.get_grade(other) > MoveGrade::good ? ReasonKind::has_better_value : ReasonKind::has_similar_value;
  }
  return reason;
}

}  // namespace brolly::twenty48
