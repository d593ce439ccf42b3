#include "platform/backend_selector.hpp"

#include <gtest/gtest.h>

namespace brolly::platform {
namespace {

constexpr Duration kInterval60Hz{16'667};
constexpr Duration kInterval144Hz{6'944};

/// Returns whether the GPU is selected after 200 frames that each take the selected back end's time.
bool is_gpu_selected(RendererChoice choice, Duration software_time, Duration gpu_time, Duration frame_interval) {
  BackendSelector selector{choice};
  for (int frame_index = 0; frame_index < 200; ++frame_index) {
    selector.record_frame(selector.should_use_gpu() ? gpu_time : software_time, frame_interval);
  }
  return selector.should_use_gpu();
}

TEST(BackendSelectorTest, UsesTheGpuOnlyWhereSoftwareIsLate) {
  EXPECT_FALSE(is_gpu_selected(RendererChoice::automatic, 6ms, 1ms, kInterval60Hz));
  EXPECT_TRUE(is_gpu_selected(RendererChoice::automatic, 6ms, kInterval144Hz, kInterval144Hz));
  EXPECT_TRUE(is_gpu_selected(RendererChoice::automatic, 14ms, kInterval60Hz, kInterval60Hz));
}

TEST(BackendSelectorTest, ReturnsToSoftwareIfTheGpuIsSlower) {
  EXPECT_FALSE(is_gpu_selected(RendererChoice::automatic, 20ms, 2 * kInterval60Hz, kInterval60Hz));
  EXPECT_TRUE(is_gpu_selected(RendererChoice::automatic, 50ms, 2 * kInterval60Hz, kInterval60Hz));
}

TEST(BackendSelectorTest, LeavesAStallingGpuAfterThreeFrames) {
  BackendSelector selector{RendererChoice::automatic};
  while (!selector.should_use_gpu()) {
    selector.record_frame(20ms, kInterval60Hz);
  }
  for (int frame_index = 0; frame_index < 3; ++frame_index) {
    EXPECT_TRUE(selector.should_use_gpu());
    selector.record_frame(300ms, kInterval60Hz);
  }
  EXPECT_FALSE(selector.should_use_gpu());
}

TEST(BackendSelectorTest, IgnoresOccasionalLateFrames) {
  BackendSelector selector{RendererChoice::automatic};
  for (int frame_index = 0; frame_index < 200; ++frame_index) {
    selector.record_frame(frame_index % 5 == 0 ? 100ms : 2ms, kInterval60Hz);
    ASSERT_FALSE(selector.should_use_gpu());
  }
}

TEST(BackendSelectorTest, KeepsAnExplicitChoice) {
  EXPECT_FALSE(is_gpu_selected(RendererChoice::software, 50ms, 1ms, kInterval60Hz));
  EXPECT_TRUE(is_gpu_selected(RendererChoice::gpu, 1ms, 50ms, kInterval60Hz));
}

}  // namespace
}  // namespace brolly::platform
