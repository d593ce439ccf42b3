#include "core/tween.hpp"

#include <gtest/gtest.h>

namespace brolly {
namespace {

TEST(TweenTest, ProgressIsClampedAndHandlesZeroDuration) {
  EXPECT_EQ(compute_progress(5ms, 10ms, 100ms), 0);
  EXPECT_FLOAT_EQ(compute_progress(35ms, 10ms, 100ms), 0.25F);
  EXPECT_EQ(compute_progress(1s, 10ms, 100ms), 1);
  EXPECT_EQ(compute_progress(5ms, 10ms, 0ms), 0);
  EXPECT_EQ(compute_progress(10ms, 10ms, 0ms), 1);
}

TEST(TweenedValueTest, IsContinuousWhenRetargetedAndEndsAtTheTarget) {
  TweenedValue score;
  score.set_target(100, 100ms);
  score.advance(30ms);
  const double intermediate_value = score.get_value();
  score.set_target(500, 100ms);
  EXPECT_EQ(score.get_value(), intermediate_value);
  score.advance(1s);
  EXPECT_EQ(score.get_value(), 500);
  EXPECT_FALSE(score.is_running());
}

}  // namespace
}  // namespace brolly
