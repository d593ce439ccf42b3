// Prints a puzzle file for one level, without its name and tip:
//
//     build/generate_puzzle 23 --seed 1
//
// It samples boards in the style of the level's chapter until one has the level's par, requires the chapter's lesson,
// and is won much more often by a simulated learner than by random moves.

#include <CLI/CLI.hpp>

#include <algorithm>
#include <array>
#include <iostream>
#include <optional>
#include <print>
#include <ranges>
#include <vector>

#include "core/parsing.hpp"
#include "games/twenty48/ai/puzzle_lessons.hpp"
#include "games/twenty48/rules/move.hpp"
#include "games/twenty48/rules/puzzle_file.hpp"

namespace brolly::twenty48 {
namespace {

constexpr std::array<std::array<int, kPuzzlesPerChapter>, kPuzzleChapterCount> kPars{
    {{2, 2, 3, 3, 4, 4, 4, 5, 5, 6},
     {5, 5, 5, 5, 6, 6, 6, 6, 7, 7},
     {3, 4, 5, 7, 5, 7, 6, 8, 7, 8},
     {3, 4, 4, 4, 5, 5, 6, 6, 7, 8},
     {3, 4, 4, 5, 5, 6, 6, 7, 7, 8},
     {5, 6, 7, 7, 8, 8, 9, 10, 10, 11}}};

/// The move limit is the par plus this.
constexpr int kSpareMoveCount = 3;
constexpr std::size_t kMaxSolutionCount = 16;
constexpr std::int64_t kNodeLimit = 60'000;
constexpr int kPlayoutCount = 200;

using Tiles = std::vector<Tile>;

Tile halve_tile(Tile tile, int halving_count = 1) {
  return tile_from_exponent(std::max(1, get_exponent(tile) - halving_count));
}

/// Returns `count` tiles that start with `first`, each half of the previous.
Tiles make_chain(Tile first, int count) {
  return std::views::iota(0, count) | std::views::transform([&](int index) { return halve_tile(first, index); }) |
         std::ranges::to<Tiles>();
}

/// Returns the tiles that make `target` in `merge_count` successive merges, the largest first.
Tiles split_tile(Tile target, int merge_count) {
  Tiles tiles = make_chain(halve_tile(target), merge_count);
  tiles.push_back(tiles.back());
  return tiles;
}

/// Builds a board whose tiles rest on each other, as they do when a player favours sliding down.
class BoardSampler {
 public:
  explicit BoardSampler(Random& random) : random_(random) {}

  [[nodiscard]] const Board& get_board() const { return board_; }

  void add_bottom_row(const Tiles& tiles) {
    for (int column = 0; const Tile tile : tiles) {
      board_[{kPuzzleCorner.row, column++}] = tile;
    }
  }

  /// Puts `tile` on the lowest empty cell of a random column.
  void drop_tile(Tile tile) {
    std::vector<Cell> cells;
    for (const Cell cell : board_.get_cells()) {
      const bool is_supported = cell.row == kPuzzleCorner.row || board_[{cell.row + 1, cell.column}] != Tile::none;
      if (board_[cell] == Tile::none && is_supported) {
        cells.push_back(cell);
      }
    }
    if (!cells.empty()) {
      board_[random_.pick_element(cells)] = tile;
    }
  }

  /// Puts the first `row_count` of `tiles` in the bottom row, and drops the others among `small_count` small tiles.
  void add_tiles(const Tiles& tiles, int row_count, int small_count) {
    add_bottom_row(tiles | std::views::take(row_count) | std::ranges::to<Tiles>());
    Tiles loose_tiles = tiles | std::views::drop(row_count) | std::ranges::to<Tiles>();
    for (int index = 0; index < small_count; ++index) {
      const int position = random_.next_int_in_range(0, static_cast<int>(loose_tiles.size()));
      loose_tiles.insert(loose_tiles.begin() + position, tile_from_exponent(random_.next_int_in_range(1, 3)));
    }
    for (const Tile tile : loose_tiles) {
      drop_tile(tile);
    }
  }

 private:
  Random& random_;
  Board board_{kClassicBoardSize};
};

/// Whether puzzle `index` of Lesson::recovery doubles the tile in the corner, instead of lifting it out.
bool is_corner_merge_puzzle(int index) { return index % 3 == 1 || index > 7; }

/// Fills `sampler` for the puzzle with the zero-based `index` in its chapter, and returns the goal.
PuzzleGoal sample_board(Lesson lesson, int index, int par, BoardSampler& sampler, Random& random) {
  const auto pick_int = [&](int min, int max) { return random.next_int_in_range(min, std::max(min, max)); };
  switch (lesson) {
    case Lesson::corner: {
      const Tile target = tile_from_exponent(6 + index / 3);
      sampler.add_tiles(split_tile(target, pick_int(index == 0 ? 1 : 2, std::min(par - 1, 3))), 1,
                        pick_int(2, 3 + index / 2));
      return RowGoal{{target}};
    }
    case Lesson::locked_row: {
      const Tile target = tile_from_exponent(7 + index / 3);
      const int merge_count = pick_int(2, par - 2);
      sampler.add_tiles(split_tile(target, merge_count), pick_int(2, std::min(merge_count, 3)), pick_int(3, 6));
      return RowGoal{{target}};
    }
    case Lesson::chain: {
      const Tiles chain = make_chain(tile_from_exponent(7 + index / 3), kClassicBoardSize);
      if (index > 2 && index % 2 == 1) {
        sampler.add_tiles(split_tile(get_doubled_tile(chain.front()), pick_int(4, 5)), 3, pick_int(2, 4));
        return RowGoal{{get_doubled_tile(chain.front())}};
      }
      const int row_count = index < 2 ? 3 : 2;
      Tiles tiles = chain | std::views::take(row_count) | std::ranges::to<Tiles>();
      for (const Tile tile : chain | std::views::drop(row_count)) {
        tiles.append_range(split_tile(tile, pick_int(1, 2)));
      }
      sampler.add_tiles(tiles, row_count, pick_int(1, 4));
      return RowGoal{chain};
    }
    case Lesson::recovery: {
      const Tiles chain = make_chain(tile_from_exponent(7 + index / 3), kClassicBoardSize);
      if (is_corner_merge_puzzle(index)) {
        Tiles tiles = split_tile(chain.front(), pick_int(2, par - 2));
        std::swap(tiles.front(), tiles[pick_int(0, 1)]);
        tiles.insert(tiles.begin() + 1, chain.front());
        sampler.add_tiles(tiles, 2, pick_int(3, 6));
        return RowGoal{{get_doubled_tile(chain.front())}};
      }
      Tiles tiles{tile_from_exponent(pick_int(1, 2))};
      tiles.append_range(chain | std::views::take(pick_int(2, 4)));
      sampler.add_tiles(tiles, pick_int(3, 4), pick_int(3, 7));
      return RowGoal{chain | std::views::take(2) | std::ranges::to<Tiles>()};
    }
    case Lesson::crowded_board: {
      sampler.add_bottom_row(make_chain(tile_from_exponent(9 + index / 5), kClassicBoardSize));
      for (int remaining_count = pick_int(11, 12); remaining_count > 0; --remaining_count) {
        sampler.drop_tile(tile_from_exponent(pick_int(1, 3) + remaining_count / 5));
      }
      return EmptyCellsGoal{3 + (par + pick_int(0, 1)) / 3};
    }
    case Lesson::final_merge: break;
  }
  const Tile target = tile_from_exponent(index < 8 ? 11 : index + 4);
  sampler.add_tiles(split_tile(target, pick_int(std::max(4, par - 3), par - 1)), kClassicBoardSize, pick_int(3, 5));
  return RowGoal{{target}};
}

GameState sample_puzzle(int number, Random& random) {
  const int index = (number - 1) % kPuzzlesPerChapter;
  Puzzle puzzle{.par = kPars[std::to_underlying(get_lesson(number))][index]};
  BoardSampler sampler{random};
  puzzle.goal = sample_board(get_lesson(number), index, puzzle.par, sampler, random);
  puzzle.move_limit = puzzle.par + kSpareMoveCount;
  puzzle.spawn_cell = {random.next_int(kClassicBoardSize - 1), random.next_int(kClassicBoardSize)};
  for (int move_index = 0; move_index < puzzle.move_limit; ++move_index) {
    puzzle.spawn_tiles.push_back(random.next_bool(1, 5) ? Tile::four : Tile::two);
  }
  return {.mode = Mode::puzzles, .board = sampler.get_board(), .puzzle = puzzle};
}

/// Returns the most points that `depth` moves from `state` can score, with bonuses for the corner and for the goal.
Score evaluate_for_learner(const GameState& state, int depth) {
  constexpr Score kCornerBonus = 100'000;
  Score best_value = state.score + (is_won(state) ? kCornerBonus * (depth + 10) : 0);
  for (const Direction direction : kDirections) {
    if (GameState next = state; depth > 0 && apply_slide(next, direction)) {
      best_value = std::max(best_value, evaluate_for_learner(next, depth - 1));
    }
  }
  return best_value + (is_largest_in_corner(state.board) ? kCornerBonus : 0);
}

enum class SimulatedPlayer : std::uint8_t {
  random,
  /// Looks two moves ahead and prefers to keep the corner, but plays one move in five at random.
  learner,
};

int measure_win_percent(const GameState& initial_state, SimulatedPlayer player, Random& random) {
  int win_count = 0;
  for (int index = 0; index < kPlayoutCount; ++index) {
    GameState state = initial_state;
    while (!is_over(state)) {
      const bool is_random_move = player == SimulatedPlayer::random || random.next_bool(1, 5);
      std::array directions = kDirections;
      random.shuffle(directions);
      apply_slide(state, std::ranges::max(directions, {}, [&](Direction direction) -> Score {
                    GameState next = state;
                    const bool is_legal = apply_slide(next, direction).has_value();
                    return is_legal && !is_random_move ? 1 + evaluate_for_learner(next, 1) : Score{is_legal};
                  }));
    }
    win_count += is_won(state) ? 1 : 0;
  }
  return 100 * win_count / kPlayoutCount;
}

bool is_suitable(int number, const GameState& state, Random& random) {
  const Lesson lesson = get_lesson(number);
  GameState state_at_par = state;
  state_at_par.puzzle->move_limit = state.puzzle->par;
  const auto [solutions, is_exhaustive] = solve_puzzle(state_at_par, kNodeLimit);
  if (!is_exhaustive || solutions.empty() || solutions.size() > kMaxSolutionCount ||
      std::ssize(solutions.front()) != state.puzzle->par) {
    return false;
  }
  // Sliding up is a bad habit, except to lift a tile out of the corner.
  const bool allows_up = lesson == Lesson::recovery && !is_corner_merge_puzzle((number - 1) % kPuzzlesPerChapter);
  if ((!allows_up && std::ranges::contains(solutions | std::views::join, Direction::up)) ||
      !is_lesson_required(lesson, state, solutions) ||
      (lesson != Lesson::corner && is_solvable_with_two_directions(state))) {
    return false;
  }
  const int random_percent = measure_win_percent(state, SimulatedPlayer::random, random);
  return random_percent <= (lesson == Lesson::corner ? 25 : 10) &&
         measure_win_percent(state, SimulatedPlayer::learner, random) >= std::max(10, 2 * random_percent);
}

void print_puzzle(int number, Seed seed) {
  Random random{hash_to_seed(std::format("{} {}", number, std::to_underlying(seed)))};
  GameState state = sample_puzzle(number, random);
  while (!is_suitable(number, state, random)) {
    state = sample_puzzle(number, random);
  }
  std::print("{}", format_puzzle(state));
  for (const Solution& solution : solve_puzzle(state).solutions) {
    std::println(std::cerr, "solution: {}", join(solution | std::views::transform(get_name), " "));
  }
  // These playouts are independent of those that selected the puzzle.
  for (const SimulatedPlayer player : {SimulatedPlayer::random, SimulatedPlayer::learner}) {
    std::println(std::cerr, "{} wins {}%", player == SimulatedPlayer::random ? "random" : "learner",
                 measure_win_percent(state, player, random));
  }
}

}  // namespace
}  // namespace brolly::twenty48

int main(int argc, char** argv) try {
  CLI::App app{"Prints a 2048 puzzle for one level. Its solutions and win rates go to standard error."};
  int number = 1;
  std::uint64_t seed = 1;
  app.add_option("level", number, "The level number, which selects the chapter and the par")
      ->required()
      ->check(CLI::Range(1, brolly::twenty48::kPuzzleCount));
  app.add_option("--seed", seed, "The same seed gives the same puzzle")->capture_default_str();
  CLI11_PARSE(app, argc, argv);
  brolly::twenty48::print_puzzle(number, brolly::Seed{seed});
} catch (const std::exception& error) {
  std::cerr << "generate_puzzle: " << error.what() << '\n';
  return 1;
}
