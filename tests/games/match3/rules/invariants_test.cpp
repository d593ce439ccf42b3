#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

#include "core/input_error.hpp"
#include "games/match3/rules/level_format.hpp"
#include "games/match3/rules/match_detection.hpp"
#include "games/match3/rules/notation.hpp"
#include "games/match3/rules/rules.hpp"
#include "games/match3/rules/serialisation.hpp"
#include "support/property.hpp"

namespace brolly::match3 {
namespace {

void check_board(const Board& board) {
  RC_ASSERT(find_cells(board, [](const Piece& piece) { return piece.kind == PieceKind::empty; }).empty());
  RC_ASSERT(find_match_groups(board).empty());
  RC_ASSERT(has_legal_swap(board));
}

/// Plays random actions to the end. After each, the board must be full, stable, playable and reproducible from the
/// events.
void check_random_game(GameState state, Seed seed) {
  Random random{seed};
  RC_ASSERT(state.score == 0);
  check_board(state.board);
  while (!state.is_over) {
    Board replayed_board = state.board;
    const Swap swap = random.pick_element(list_legal_swaps(state.board));
    const Cell cell{random.next_int(kMaxBoardSize), random.next_int(kMaxBoardSize)};
    const std::array<Action, 4> boosters{UseNet{cell}, UseFreeSwap{{cell, get_neighbour(cell, Direction::down)}},
                                         UseShuffle{}, UseExtraMoves{}};
    const Action first_action = random.next_bool(1, 8) ? random.pick_element(boosters) : Action{swap};
    for (const Action& action : {first_action, Action{AdvanceTime{1ms * random.next_int(3000)}}}) {
      for (const Event& event : apply_rules(state, action)) {
        apply_event(replayed_board, event);
      }
    }
    RC_ASSERT(replayed_board == state.board);
    check_board(state.board);
    if (state.is_over || random.next_bool(1, 40)) {
      RC_ASSERT(read_json<GameState>(write_json(state)) == state);
    }
  }
}

TEST(InvariantTest, HoldsInModesWithoutLevels) {
  EXPECT_PROPERTY([](std::uint64_t seed) {
    for (const Mode mode : {Mode::endless, Mode::blitz, Mode::daily, Mode::versus}) {
      check_random_game(make_initial_state(mode, Seed{seed}), Seed{~seed});
    }
  });
}

TEST(InvariantTest, HoldsWithRandomStreamsBurrowsAndCubs) {
  EXPECT_PROPERTY([](std::uint64_t seed) {
    Random random{Seed{seed}};
    constexpr std::array kTokens{".", ".", ".", ".", ".", ".", ".", ".>", ".>", ".<", "_", "2>", ".#", ".*~", "v"};
    Level level{
        .layout = {7, 7}, .animal_kinds = get_first_animal_kinds(5), .move_limit = 15, .goals = {{GoalKind::egg, 9}}};
    const auto is_valid = [&] {
      try {
        level = parse_level(format_level(level));
        return true;
      } catch (const InputError&) {
        return false;
      }
    };
    do {
      std::ranges::generate(level.layout, [&] { return parse_cell(random.pick_element(kTokens)); });
      for (const char* token : {".u1", ".n1", "1u2", ".n2", ".u3", "kn3", "k>", "m", "o"}) {
        level.layout[{random.next_int(7), random.next_int(7)}] = parse_cell(token);
      }
    } while (!is_valid());
    check_random_game(make_initial_state(level, Seed{seed}), Seed{~seed});
  });
}

TEST(InvariantTest, HoldsInEveryLevel) {
  int game_index = 0;
  EXPECT_PROPERTY([&](std::uint64_t seed) {
    for (int repeat = 0; repeat < 2; ++repeat) {
      check_random_game(make_initial_state(load_level(BROLLY_ASSETS, 1 + game_index++ % kLevelCount), Seed{seed}),
                        Seed{~seed});
    }
  });
}

}  // namespace
}  // namespace brolly::match3
