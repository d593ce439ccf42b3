#include "render/dirty_region_tracker.hpp"

#include <gmock/gmock.h>

#include <cstddef>

#include "render/compositing.hpp"
#include "support/headless_driver.hpp"
#include "support/monkey.hpp"

namespace brolly::render {
namespace {

using testing::ElementsAre;

TEST(DirtyRegionTrackerTest, ReportsOnlyChangedTilesUntilInvalidated) {
  constexpr PixelSize kSize{600, 600};
  constexpr PixelRect kWindow{0, 0, 600, 600};
  DirtyRegionTracker tracker;
  DrawList draw_list{{.bounds = kWindow, .colour = kWhite}};
  EXPECT_THAT(tracker.compute_dirty_regions(draw_list, kSize), ElementsAre(kWindow));
  EXPECT_THAT(tracker.compute_dirty_regions(draw_list, kSize), testing::IsEmpty());
  draw_list.push_back({.bounds = {40, 40, 10, 10}, .colour = kBlack});
  EXPECT_THAT(tracker.compute_dirty_regions(draw_list, kSize), ElementsAre(PixelRect{40, 40, 20, 20}));
  tracker.invalidate_all();
  EXPECT_THAT(tracker.compute_dirty_regions(draw_list, kSize), ElementsAre(kWindow));
}

TEST(DirtyRegionTrackerTest, IncrementalRepaintMatchesFullRepaintUnderRandomInput) {
  for (const char* game_id : {"2048", "match3", "runner"}) {
    test::HeadlessDriver driver{{game_id, "--window", "640x480"}};
    DirtyRegionTracker tracker;
    Pixels pixels;
    for (int frame_index = 0; frame_index < 120; ++frame_index) {
      test::run_monkey_test(driver, Seed(frame_index), 1);
      const DrawList& draw_list = driver.draw_frame().get_draw_list();
      const PixelSize size = driver.get_size();
      pixels.resize(static_cast<std::size_t>(size.get_area()));
      composite_draw_list(draw_list, tracker.compute_dirty_regions(draw_list, size),
                          {pixels.data(), size, size.width * 4});
      ASSERT_TRUE(pixels == composite_full_frame(draw_list, size)) << game_id << ", frame " << frame_index;
    }
  }
}

}  // namespace
}  // namespace brolly::render
