#include "ui/hud.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <format>
#include <ranges>
#include <vector>

#include "ui/test_window.hpp"

namespace brolly::ui {
namespace {

using testing::Each;
using testing::Not;

Hud make_hud(std::size_t stat_count, std::size_t button_count, bool has_panel) {
  return {.title = tr("Zoo Swap"),
          .subtitle = tr("Classic"),
          .stats = std::vector(stat_count, HudStat{tr("Score"), 1234}),
          .buttons = std::vector(button_count, Button{tr("Pause"), "pause", Command::pause}),
          .has_panel = has_panel};
}

/// Returns the bounds of each statistic and button, which are the runs of draw commands in the surface colour.
std::vector<Rect> find_card_rects(const DrawContext& context) {
  using render::DrawCommand;
  const auto has_same_colour = [](const DrawCommand& a, const DrawCommand& b) { return a.colour == b.colour; };
  std::vector<Rect> rects;
  for (const auto commands : context.canvas.get_draw_list() | std::views::chunk_by(has_same_colour)) {
    if (commands.front().colour == context.theme.surface) {
      const auto bounds = commands | std::views::transform(&DrawCommand::bounds);
      const auto get_extent = [&](auto get_edge) {
        const auto [min, max] = std::ranges::minmax(bounds | std::views::transform(get_edge));
        return std::ranges::minmax_result{min * context.canvas.get_pixel_size(), max * context.canvas.get_pixel_size()};
      };
      const float left = get_extent(&render::PixelRect::x).min;
      const float top = get_extent(&render::PixelRect::y).min;
      rects.push_back({left, top, get_extent(&render::PixelRect::get_right).max - left,
                       get_extent(&render::PixelRect::get_bottom).max - top});
    }
  }
  return rects;
}

class HudTest : public testing::TestWithParam<render::PixelSize> {
 public:
  void expect_valid_layout(const Hud& hud) {
    SCOPED_TRACE(
        std::format("{} stats, {} buttons, has_panel {}", hud.stats.size(), hud.buttons.size(), hud.has_panel));
    DrawContext context = window.begin_frame();
    const Rect bounds = context.canvas.get_bounds();
    const HudAreas areas = draw_hud(context, hud);
    // In the stacked layout, the board's area includes the spare height.
    EXPECT_NEAR(areas.board.width, areas.is_panel_horizontal ? areas.board.fit_aspect(1).height : areas.board.height,
                kTolerance);
    EXPECT_GT(areas.board.width, std::min(bounds.width, bounds.height) * 0.55F);

    std::vector<Rect> rects = find_card_rects(context);
    ASSERT_EQ(rects.size(), hud.stats.size() + hud.buttons.size());
    rects.append_range(
        std::array{areas.board, window.find_text("Zoo Swap").value(), window.find_text("Classic").value()});
    if (hud.has_panel) {
      EXPECT_GE(areas.panel.height, areas.is_panel_horizontal ? 60 : 150);
      rects.push_back(areas.panel);
    }
    // Draw commands are clipped to the window, so a card that overflows shows as one without a margin.
    EXPECT_THAT(rects, Each(IsInside(bounds.inset(12))));
    while (!rects.empty()) {
      const Rect rect = rects.back();
      rects.pop_back();
      EXPECT_THAT(rects, Each(Not(Overlaps(rect))));
    }
  }

  TestWindow window{GetParam()};
};

TEST_P(HudTest, BoardIsSquareAndAllElementsFitWithoutOverlaps) {
  for (const std::size_t stat_count : {2, 3}) {
    for (std::size_t button_count = 1; button_count <= 6; ++button_count) {
      expect_valid_layout(make_hud(stat_count, button_count, false));
      expect_valid_layout(make_hud(stat_count, button_count, true));
    }
  }
}

TEST_P(HudTest, PanelIsHorizontalUnlessTheWindowIsLandscape) {
  DrawContext context = window.begin_frame();
  EXPECT_EQ(draw_hud(context, make_hud(2, 3, true)).is_panel_horizontal, GetParam().width <= GetParam().height);
}

INSTANTIATE_TEST_SUITE_P(WindowSizes, HudTest, testing::ValuesIn(kWindowSizes),
                         [](const auto& info) { return std::format("{}x{}", info.param.width, info.param.height); });

}  // namespace
}  // namespace brolly::ui
