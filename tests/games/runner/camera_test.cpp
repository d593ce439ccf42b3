#include "games/runner/renderer/camera.hpp"

#include <gmock/gmock.h>

#include <set>
#include <tuple>

#include "games/runner/renderer/crash_renderer.hpp"
#include "games/runner/renderer/visual_effects.hpp"
#include "games/runner/runner_view_fixture.hpp"
#include "render/text_layout_engine.hpp"
#include "render/texture_cache.hpp"

namespace brolly::runner {
namespace {

Camera make_camera(render::PixelSize size, Length x) {
  const float pixels_per_unit = render::Canvas::get_pixels_per_unit(size);
  const Rect rect{0, 0, static_cast<float>(size.width) / pixels_per_unit,
                  static_cast<float>(size.height) / pixels_per_unit};
  return Camera::follow_player(rect, 1 / pixels_per_unit, x, 0, get_speed(x, {}));
}

void expect_course_ends_hidden(const Camera& camera, Length x) {
  EXPECT_FALSE(camera.is_visible(x + kGenerateAheadDistance, x + 2 * kGenerateAheadDistance, metres(2)));
  EXPECT_FALSE(camera.is_visible(x - 2 * kKeepBehindDistance, x - kKeepBehindDistance, metres(2)));
}

TEST(CameraTest, ShowsLookaheadAndHidesCourseEndsAtEveryWindowSize) {
  for (const render::PixelSize size : kWindowSizes) {
    for (Length x = 0; x < metres(400'000); x += metres(20) + x / 10) {
      const Camera camera = make_camera(size, x);
      const Length lookahead = get_speed(x, {}) * ms_to_ticks(1200);
      EXPECT_LE(camera.project_point(x + lookahead, 0).x, camera.viewport.get_right()) << size.width << " at " << x;
      EXPECT_GT(camera.project_point(x - metres(1), 0).x, 0);
      EXPECT_GE(camera.project_point(x, metres(7)).y, 0) << "the tallest hazard must be fully visible";
      expect_course_ends_hidden(camera, x);
      EXPECT_NEAR(camera.project_point(x + metres(1), 0).x - camera.project_point(x, 0).x, camera.get_x_scale(),
                  camera.pixel_size);
    }
  }
}

TEST(CameraTest, PlayerInPortraitIsNearlyAsLargeAsInLandscape) {
  const Camera landscape = make_camera({1280, 720}, kMaxSpeedDistance);
  EXPECT_EQ(landscape.x_compression, 1);
  for (const render::PixelSize size : kWindowSizes) {
    EXPECT_GE(make_camera(size, kMaxSpeedDistance).scale, 0.79F * landscape.scale) << size.width << "x" << size.height;
  }
}

/// Checks every frame of runs in which the bot stops pressing at some time.
TEST(CameraTest, KeepsPlayerVisibleThroughEveryCrashAndClearOfResultCard) {
  constexpr Duration kTickDuration = Duration{1s} / kTicksPerSecond;
  render::TextureCache textures{BROLLY_ASSETS "/art"};
  render::TextLayoutEngine text_layout;
  int fall_count = 0;
  std::set<DeathCause> causes;
  for (std::uint64_t seed = 0; seed < 84; ++seed) {
    const render::PixelSize size = kWindowSizes.at(seed % kWindowSizes.size());
    render::Canvas canvas{size, textures, text_layout};
    const Rect bounds = canvas.get_bounds();
    const GameState initial_state =
        make_initial_state(Mode::endless, Seed{seed}, {.start_district = kDistricts.at(seed % kDistricts.size())});
    InstanceState instance{simulate_with_bot(initial_state, 300 + 40 * static_cast<std::int64_t>(seed))};
    const GameState& state = instance.game;
    VisualEffects effects{state};
    Point centre;
    while (!effects.is_idle()) {
      if (!state.is_over()) {
        effects.store_previous_position(state);
        std::ignore = apply_rules(instance, AdvanceTime{state.get_time_for_ticks(1)});
      }
      effects.advance(kTickDuration, state);
      const Camera camera = effects.make_scene(canvas, state, false).camera;
      const Point offset = state.is_over() ? get_crash_offset(state, effects.get_time_since_end()) : Point{};
      centre = camera.project_point(state.x + from_metres(offset.x),
                                    state.player.y + kPlayerHeight / 2 - from_metres(offset.y));
      ASSERT_TRUE(bounds.inset(0, camera.scale / 2).contains(centre)) << "seed " << seed << ", tick " << state.tick;
      expect_course_ends_hidden(camera, state.x);
    }
    EXPECT_FALSE(compute_end_layout(bounds).card_area.contains(centre)) << "seed " << seed;
    fall_count += has_fallen(state) ? 1 : 0;
    causes.insert(state.player.death_cause);
  }
  EXPECT_GE(fall_count, 3);
  EXPECT_GE(causes.size(), 5);
}

TEST(CameraTest, KeepsPlayerClearOfResultCardAfterFinish) {
  render::TextureCache textures{BROLLY_ASSETS "/art"};
  render::TextLayoutEngine text_layout;
  const GameState state = simulate_with_bot(make_initial_state(Mode::daily, Seed{1}), ms_to_ticks(300'000));
  ASSERT_TRUE(state.is_finished());
  VisualEffects effects{state};
  while (!effects.is_idle()) {
    effects.advance(100ms, state);
  }
  for (const render::PixelSize size : kWindowSizes) {
    render::Canvas canvas{size, textures, text_layout};
    const Point front = effects.make_scene(canvas, state, false)
                            .camera.project_point(effects.get_player_x(state) + cm(70),
                                                  effects.get_player_y(state) + kPlayerHeight / 2);
    EXPECT_TRUE(canvas.get_bounds().contains(front)) << size.width << "x" << size.height;
    EXPECT_FALSE(compute_end_layout(canvas.get_bounds()).card_area.contains(front)) << size.width << "x" << size.height;
  }
}

}  // namespace
}  // namespace brolly::runner
