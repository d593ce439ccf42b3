#include <gmock/gmock.h>

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <thread>
#include <vector>

#include "core/time.hpp"
#include "games/runner/renderer/background.hpp"
#include "games/runner/renderer/building_renderer.hpp"
#include "games/runner/renderer/course_renderer.hpp"
#include "games/runner/renderer/tutorial_renderer.hpp"
#include "render/compositing.hpp"
#include "render/text_layout_engine.hpp"
#include "render/texture_cache.hpp"
#include "support/temp_directory.hpp"

namespace brolly::runner {
namespace {

using testing::IsEmpty;

class SceneryTest : public testing::Test {
 protected:
  static constexpr render::PixelSize kSize{320, 240};

  SceneryTest() {
    std::filesystem::copy(BROLLY_ASSETS "/art/runner", art_directory / "runner",
                          std::filesystem::copy_options::recursive);
  }

  [[nodiscard]] render::Canvas make_canvas() { return {kSize, textures, text_layout}; }

  [[nodiscard]] static SceneContext make_scene(render::Canvas& canvas, District district, Length x) {
    return {.canvas = canvas,
            .camera = Camera::follow_player(canvas.get_bounds(), canvas.get_pixel_size(), x, 0, kMaxSpeed),
            .environment = Environment::from_conditions({kMidnight}, district, district, 1),
            .backdrop = {district, district, metres(1)}};
  }

  [[nodiscard]] std::vector<std::string> drain_failed_names() {
    std::vector<std::string> names;
    for (const AssetError& error : textures.drain_asset_errors()) {
      names.push_back(error.get_path().lexically_relative(art_directory.get_path()));
    }
    return names;
  }

  /// Images are rasterised one at a time and in order, so the error of a missing last one marks the end.
  void prefetch_district(District district) {
    const std::string sentinel_name = get_district_svg_name(district, "sentinel");
    std::vector<std::string> failed_names;
    while (failed_names.empty()) {
      render::Canvas canvas = make_canvas();
      prefetch_background(make_scene(canvas, district, 0), district);
      prefetch_course(make_scene(canvas, district, 0), district);
      canvas.prefetch_svg(sentinel_name, {10, 10});
      std::this_thread::sleep_for(200us);
      failed_names = drain_failed_names();
    }
    EXPECT_THAT(failed_names, testing::ElementsAre(sentinel_name + ".svg"));
  }

  test::TempDirectory art_directory;
  render::TextureCache textures{art_directory.get_path()};
  render::TextLayoutEngine text_layout;
};

/// Returns the mean difference of a colour channel, from 0 to 255.
int compute_mean_difference(const render::Pixels& first, const render::Pixels& second) {
  std::int64_t sum = 0;
  constexpr std::size_t kStride = 7;
  for (std::size_t index = 0; index < first.size(); index += kStride) {
    for (const unsigned shift : {0U, 8U, 16U}) {
      sum +=
          std::abs(static_cast<int>(first[index] >> shift & 0xffU) - static_cast<int>(second[index] >> shift & 0xffU));
    }
  }
  return static_cast<int>(sum / static_cast<std::int64_t>(3 * first.size() / kStride));
}

TEST_F(SceneryTest, EveryTwoDistrictsLookDifferentByDayAndByNight) {
  for (const float time_of_day : {kNoon, kDusk, kMidnight}) {
    std::vector<render::Pixels> frames;
    for (const District district : kDistricts) {
      render::Canvas canvas = make_canvas();
      IllustrationSpec spec = make_district_illustration(district);
      spec.time_of_day = time_of_day;
      draw_illustration(canvas, canvas.get_bounds(), spec);
      const render::Pixels frame = render::composite_full_frame(canvas.get_draw_list(), kSize);
      for (const render::Pixels& other_frame : frames) {
        EXPECT_GE(compute_mean_difference(frame, other_frame), 18)
            << get_district_id(district) << " at " << time_of_day;
      }
      frames.push_back(frame);
    }
  }
  EXPECT_THAT(drain_failed_names(), IsEmpty());
}

TEST_F(SceneryTest, PrefetchedDistrictIsDrawnWithoutReadingItsFiles) {
  for (const District district : kDistricts) {
    prefetch_district(district);
    ASSERT_GT(std::filesystem::remove_all(art_directory / "runner" / get_district_id(district)), 20);
    for (Length x = 0; x < metres(900); x += metres(60)) {
      render::Canvas canvas = make_canvas();
      const SceneContext scene = make_scene(canvas, district, x);
      draw_background(scene);
      draw_building(scene, {.left = x - metres(5), .right = x + metres(20), .district = district});
      EXPECT_FALSE(canvas.get_draw_list().empty());
    }
    EXPECT_THAT(drain_failed_names(), IsEmpty());
  }
}

}  // namespace
}  // namespace brolly::runner
