#include "core/geometry.hpp"

#include <gtest/gtest.h>

namespace brolly {
namespace {

constexpr Rect kArea{10, 20, 200, 100};

TEST(RectTest, CutTopAndBottomRemoveTheStripAndTheGap) {
  Rect area = kArea;
  EXPECT_EQ(area.cut_top(30, 5), (Rect{10, 20, 200, 30}));
  EXPECT_EQ(area.cut_bottom(10, 4), (Rect{10, 110, 200, 10}));
  EXPECT_EQ(area, (Rect{10, 55, 200, 51}));
}

TEST(RectTest, CutLeftAndRightRemoveTheStripAndTheGap) {
  Rect area = kArea;
  EXPECT_EQ(area.cut_left(30, 5), (Rect{10, 20, 30, 100}));
  EXPECT_EQ(area.cut_right(10, 4), (Rect{200, 20, 10, 100}));
  EXPECT_EQ(area, (Rect{45, 20, 151, 100}));
}

TEST(RectTest, ColumnsAndRowsHaveGapsOnlyBetweenThem) {
  EXPECT_EQ(kArea.get_column(0, 3, 10), (Rect{10, 20, 60, 100}));
  EXPECT_EQ(kArea.get_column(2, 3, 10), (Rect{150, 20, 60, 100}));
  EXPECT_EQ(kArea.get_row(0, 2, 10), (Rect{10, 20, 200, 45}));
  EXPECT_EQ(kArea.get_row(1, 2, 10), (Rect{10, 75, 200, 45}));
}

TEST(RectTest, FitAspectAndClampSizePreserveTheCentre) {
  EXPECT_EQ(kArea.fit_aspect(1), (Rect{60, 20, 100, 100}));
  EXPECT_EQ(kArea.fit_aspect(4), (Rect{10, 45, 200, 50}));
  EXPECT_EQ(kArea.clamp_size(50, 500), (Rect{85, 20, 50, 100}));
}

TEST(RectTest, ContainsExcludesTheRightAndBottomEdges) {
  EXPECT_TRUE(kArea.contains({10, 20}));
  EXPECT_FALSE(kArea.contains({210, 20}));
  EXPECT_FALSE(kArea.contains({10, 120}));
}

}  // namespace
}  // namespace brolly
