#include "ui/layout.hpp"

#include <array>
#include <format>
#include <vector>

#include "ui/test_window.hpp"

namespace brolly::ui {
namespace {

using testing::Each;
using testing::Not;

class LayoutTest : public testing::TestWithParam<render::PixelSize> {
 public:
  void expect_centred(Rect rect) const {
    EXPECT_NEAR(rect.get_centre().x, bounds.get_centre().x, kTolerance);
    EXPECT_NEAR(rect.get_centre().y, bounds.get_centre().y, kTolerance);
  }

  TestWindow window{GetParam()};
  DrawContext context = window.begin_frame();
  Rect bounds = context.canvas.get_bounds();
};

TEST_P(LayoutTest, ContentAreaIsCentredWithAMarginAndAMaximumWidth) {
  const Rect area = get_content_area(context);
  expect_centred(area);
  EXPECT_THAT(area, IsInside(bounds.inset(20)));
  EXPECT_THAT(bounds.inset(64, 40).clamp_size(1280, 1300), IsInside(area));
  EXPECT_LE(area.width, 1280);
}

TEST_P(LayoutTest, PageAreaIsBelowTheTitleAndTheBackButton) {
  int back_count = 0;
  const Rect area = begin_page(context, tr("Records"), [&] { ++back_count; });
  EXPECT_THAT(area, IsInside(get_content_area(context)));
  EXPECT_LE(window.find_text("Records").value().get_bottom(), area.y);
  EXPECT_LE(window.find_text("Back").value().get_bottom(), area.y);
  window.focus.handle_gesture(CommandGesture{Command::back});
  EXPECT_EQ(back_count, 1);
}

TEST_P(LayoutTest, DialogThatFitsHasTheRequestedSize) {
  const Rect area = begin_dialog(context, {400, 300});
  expect_centred(area);
  EXPECT_NEAR(area.width, 400, kTolerance);
  EXPECT_NEAR(area.height, 300, kTolerance);
  EXPECT_TRUE(context.is_on_surface);
}

TEST_P(LayoutTest, OversizedDialogShrinksToFitWithItsPadding) {
  const Rect area = begin_dialog(context, {5000, 5000});
  expect_centred(area);
  EXPECT_THAT(area, IsInside(bounds.inset(40)));
  EXPECT_THAT(bounds.inset(40), IsInside(area));
}

INSTANTIATE_TEST_SUITE_P(WindowSizes, LayoutTest, testing::ValuesIn(kWindowSizes),
                         [](const auto& info) { return std::format("{}x{}", info.param.width, info.param.height); });

class PagerTest : public testing::Test {
 public:
  /// Fits 5 rows, or 4 rows and the page buttons.
  static constexpr Rect kArea{100, 100, 600, 5 * 60 - kGap};

  Pager::Page draw_page(int item_count, int column_count = 1, Rect area = kArea) {
    DrawContext context = window.begin_frame();
    return pager.draw(context, area, item_count, 60, column_count);
  }

  TestWindow window;
  Pager pager;
};

TEST_F(PagerTest, HasPageButtonsOnlyIfTheItemsDoNotFit) {
  EXPECT_EQ(draw_page(5).end_index, 5);
  EXPECT_FALSE(window.find_text("Next"));
  EXPECT_EQ(draw_page(6).end_index, 4);
  EXPECT_TRUE(window.find_text("Next"));
  EXPECT_TRUE(window.find_text("1 / 2"));
}

TEST_F(PagerTest, PagesCoverEachItemOnceWithoutOverlaps) {
  std::vector<int> end_indices{0};
  for (const int page_index : {0, 1, 2}) {
    pager.set_page(page_index);
    const Pager::Page page = draw_page(29, 3);
    EXPECT_EQ(page.first_index, end_indices.back());
    end_indices.push_back(page.end_index);
    std::vector occupied_rects{window.find_text("Previous").value(), window.find_text("Next").value()};
    for (int index = page.first_index; index < page.end_index; ++index) {
      const Rect rect = page.get_item_rect(index);
      EXPECT_THAT(occupied_rects, Each(Not(Overlaps(rect)))) << "item " << index;
      occupied_rects.push_back(rect);
    }
    EXPECT_THAT(occupied_rects, Each(IsInside(kArea)));
  }
  EXPECT_THAT(end_indices, testing::ElementsAre(0, 12, 24, 29));
}

TEST_F(PagerTest, PageButtonsWrapAround) {
  draw_page(10);
  window.focus.handle_gesture(CommandGesture{Command::undo});
  EXPECT_EQ(draw_page(10).first_index, 8);
  window.focus.handle_gesture(CommandGesture{Command::redo});
  EXPECT_EQ(draw_page(10).first_index, 0);
}

TEST_F(PagerTest, ScrollMovesOnePageAndStopsAtTheEnds) {
  draw_page(10);
  std::vector<int> first_indices;
  for (const int notch_count : {-1, 5, 1, 1, -5}) {
    pager.handle_gesture(Scroll{notch_count});
    first_indices.push_back(draw_page(10).first_index);
  }
  EXPECT_THAT(first_indices, testing::ElementsAre(0, 4, 8, 8, 4));
}

TEST_F(PagerTest, PageIndexIsClampedWhenTheListShrinks) {
  pager.set_page(4);
  EXPECT_EQ(draw_page(20).first_index, 16);
  EXPECT_EQ(draw_page(7).first_index, 4);
  const Pager::Page empty_page = draw_page(0);
  EXPECT_EQ(empty_page.first_index, 0);
  EXPECT_EQ(empty_page.end_index, 0);
}

TEST_F(PagerTest, ShowsOneRowIfTheAreaIsShorterThanARow) { EXPECT_EQ(draw_page(10, 2, {0, 0, 600, 20}).end_index, 2); }

TEST(ButtonGridTest, LabelsAreLeftAlignedIfAnyButtonHasAKey) {
  TestWindow window;
  DrawContext context = window.begin_frame();
  const std::array buttons{Button{.label = tr("Cancel"), .shortcut = Command::back}, Button{.label = tr("OK")}};
  draw_button_grid(context, {0, 0, 300, 120}, buttons, 1);
  EXPECT_NEAR(window.find_text("OK").value().x, window.find_text("Cancel").value().x, 1);
}

}  // namespace
}  // namespace brolly::ui
