#include "core/fixed_timestep.hpp"

#include <cstdint>
#include <vector>

#include "support/property.hpp"

namespace brolly {
namespace {

TEST(FixedTimestepTest, AccumulatesTheRemainder) {
  FixedTimestep<100> timestep;
  EXPECT_EQ(timestep.advance(25ms), 2);
  EXPECT_FLOAT_EQ(timestep.get_fraction(), 0.5F);
  EXPECT_EQ(timestep.advance(5ms), 1);
  EXPECT_EQ(timestep.get_fraction(), 0);
}

TEST(FixedTimestepTest, StepCountIsIndependentOfFrameDurations) {
  EXPECT_PROPERTY([](const std::vector<std::uint16_t>& frame_durations_us) {
    FixedTimestep<120> incremental;
    FixedTimestep<120> reference;
    std::int64_t step_count = 0;
    Duration total_duration{};
    for (const int frame_duration_us : frame_durations_us) {
      step_count += incremental.advance(Duration{frame_duration_us});
      total_duration += Duration{frame_duration_us};
    }
    RC_ASSERT(step_count == reference.advance(total_duration));
    RC_ASSERT(incremental == reference);
  });
}

}  // namespace
}  // namespace brolly
