#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "games/match3/driver_helpers.hpp"
#include "games/match3/renderer/animation_timeline.hpp"
#include "ui/countdown.hpp"

namespace brolly::match3 {
namespace {

using test::HeadlessDriver;

/// Shorter than the animation of a move, so that most drags arrive during one.
constexpr Duration kDragInterval = 240ms;
/// Divides kDragInterval at each speed, and scales without rounding.
constexpr Duration kExactFrameInterval = 40ms;
constexpr std::size_t kDragCount = 40;

struct DragRecording {
  std::vector<Swap> drags;
  /// The state after each drag.
  std::vector<GameState> states;
};

/// Plays kDragCount drags `interval` apart: those of `drags`, or if it is empty, the bot's.
DragRecording play_drags(const std::string& mode, const ui::Preferences& preferences, Duration wait_duration,
                         std::vector<Swap> drags = {}) {
  HeadlessDriver driver{{"match3", "--mode", mode, "--seed", "3"}};
  driver.update_settings([&](app::Settings& settings) { settings.preferences = preferences; });
  driver.advance_time(ui::kCountdownDuration, kLongFrameInterval);
  const BoardLocator locator{driver};
  std::vector<GameState> states;
  for (std::size_t index = 0; index < kDragCount; ++index) {
    if (index == drags.size()) {
      drags.push_back(find_best_swap(read_state(driver)).value());
    }
    drag_swap(driver, locator, drags[index]);
    states.push_back(read_state(driver));
    driver.advance_time(wait_duration, kExactFrameInterval);
  }
  return {drags, states};
}

/// Records at 100% speed, and checks that some drags were accepted and some were not.
DragRecording record_drags(const std::string& mode) {
  DragRecording recording = play_drags(mode, {}, kDragInterval);
  EXPECT_GT(recording.states.back().move_count, 5);
  EXPECT_LT(recording.states.back().move_count, kDragCount);
  return recording;
}

TEST(AnimationSpeedTest, SameTimedInputsGiveSameStatesInBlitz) {
  const DragRecording expected = record_drags("blitz");
  for (const ui::Preferences& preferences :
       {ui::Preferences{.animation_percent = 50}, {.animation_percent = 200}, {.has_reduced_motion = true}}) {
    EXPECT_TRUE(play_drags("blitz", preferences, kDragInterval, expected.drags).states == expected.states)
        << preferences.animation_percent << "%";
  }
}

TEST(AnimationSpeedTest, InputsAtSameAnimationFramesGiveSameStatesInUntimedMode) {
  const DragRecording expected = record_drags("endless");
  for (const int percent : {50, 200}) {
    const Duration wait_duration = kDragInterval * 100 / percent;
    EXPECT_TRUE(play_drags("endless", {.animation_percent = percent}, wait_duration, expected.drags).states ==
                expected.states)
        << percent << "%";
  }
}

TEST(AnimationTest, MatchOfThreeEndsWithin550Ms) {
  // A vertical match at the bottom causes the longest fall.
  HeadlessDriver driver{
      make_board_arguments({{{4, 0}, "a"}, {{5, 0}, "a"}, {{6, 1}, "a"}, {{0, 5}, "b"}, {{0, 6}, "b"}, {{1, 4}, "b"}})};
  driver.update_settings([](app::Settings& settings) { settings.preferences.has_idle_hints = false; });
  drag_swap(driver, BoardLocator{driver}, {{6, 1}, {6, 0}});
  ASSERT_EQ(read_state(driver).cleared_cells.size(), 1);
  driver.advance_time(400ms);
  EXPECT_FALSE(driver.is_idle());
  driver.advance_time(150ms);
  EXPECT_TRUE(driver.is_idle());
}

/// Plays up to `max_move_count` of the bot's swaps with random pauses, so that their animations overlap.
void expect_final_sprites_match_board(GameState state, int max_move_count) {
  AnimationTimeline timeline{state.board};
  Random random{Seed{static_cast<std::uint64_t>(state.level.number)}};
  while (!state.is_over && state.move_count < max_move_count) {
    timeline.schedule_events(apply_swap(state, find_best_swap(state).value()));
    timeline.advance(1ms * random.next_int(1500));
  }
  timeline.advance(10min);
  Board displayed_board = timeline.get_terrain();
  for (const Sprite& sprite : timeline.get_sprites()) {
    displayed_board[round_to_cell(sprite.get_position(timeline.get_time()))].piece =
        sprite.get_piece(timeline.get_time());
  }
  EXPECT_EQ(format_board(displayed_board), format_board(state.board)) << "level " << state.level.number;
  EXPECT_EQ(timeline.get_sprites().size(),
            find_cells(displayed_board, [](const Piece& piece) { return piece.kind != PieceKind::hole; }).size());
}

TEST(AnimationTimelineTest, FinalSpritesMatchBoardAfterOverlappingMoves) {
  for (int level_number = 1; level_number <= kLevelCount; ++level_number) {
    expect_final_sprites_match_board(make_initial_state(load_level(BROLLY_ASSETS, level_number), Seed{7}),
                                     kMaxLevelMoveLimit);
  }
}

TEST(AnimationTimelineTest, FinalSpritesMatchBoardAfterLayoutChanges) {
  for (const int move_count : {30, 90, 270}) {
    expect_final_sprites_match_board(make_initial_state(Mode::endless, Seed{7}, {}, {.is_relaxed = true}), move_count);
  }
}

TEST(AnimationTimelineTest, PiecesFallingThroughBurrowsNeverOverlap) {
  constexpr int kFirstWarrenLevel = 71;
  int tunnelled_count = 0;
  for (int level_number = kFirstWarrenLevel; level_number < kFirstWarrenLevel + 3; ++level_number) {
    GameState state = make_initial_state(load_level(BROLLY_ASSETS, level_number), Seed{7});
    AnimationTimeline timeline{state.board};
    while (!state.is_over && state.move_count < 6) {
      const Events events = apply_swap(state, find_best_swap(state).value());
      tunnelled_count += static_cast<int>(std::ranges::count_if(
          events, [](const Event& event) { return std::holds_alternative<PieceTunnelled>(event); }));
      timeline.schedule_events(events);
      for (timeline.advance(kSwapDuration); timeline.is_running(); timeline.advance(kExactFrameInterval)) {
        const Duration time = timeline.get_time();
        std::vector<Point> positions;
        for (const Sprite& sprite : timeline.get_sprites()) {
          const Point position = sprite.get_position(time);
          if (sprite.is_spawned(time) && sprite.get_clip(time).contains(position + Point{0.5F, 0.5F})) {
            ASSERT_TRUE(
                std::ranges::none_of(positions, [&](Point other) { return (other - position).get_length() < 0.9F; }))
                << "level " << level_number << ", move " << state.move_count;
            positions.push_back(position);
          }
        }
      }
    }
  }
  EXPECT_GT(tunnelled_count, 0);
}

}  // namespace
}  // namespace brolly::match3
