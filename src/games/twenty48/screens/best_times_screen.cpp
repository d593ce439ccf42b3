#include "games/twenty48/screens/best_times_screen.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "games/twenty48/renderer/tile_renderer.hpp"
#include "games/twenty48/renderer/time_format.hpp"
#include "games/twenty48/rules/best_times.hpp"
#include "games/twenty48/rules/state.hpp"
#include "ui/layout.hpp"

namespace brolly::twenty48 {
namespace {

constexpr int kTimeColumnCount = 3;
constexpr int kMaxTimeCount = 12;

/// Draws a card with `title`, and returns the area below the title.
Rect begin_times_card(ui::DrawContext& context, Rect card, const LocalisedText& title) {
  ui::draw_panel(context, card);
  Rect content = card.inset(16, 12);
  content.cut_bottom(4);
  context.canvas.draw_text(title, content.cut_top(30, 6), {.size = 23, .colour = context.theme.text});
  return content;
}

/// Draws `tile` beside `time`, or above it in a tall `rect`, on an inset card, faded if there is no time.
void draw_best_time(ui::DrawContext& context, Rect rect, Tile tile, std::optional<PlayTime> time) {
  context.canvas.fill_rounded_rect(rect, 14, context.theme.inset_surface.scale_alpha(time ? 0.7F : 0.35F));
  rect = rect.inset(std::min(14.0F, std::min(rect.height, rect.width / 3) * 0.1F));
  const bool is_tall = rect.height > 0.8F * rect.width;
  const float side =
      is_tall ? std::min(rect.width * 0.7F, rect.height * 0.62F) : std::min({rect.height, rect.width * 0.36F, 84.0F});
  rect = rect.clamp_size(rect.width, side * 1.5F);
  {
    const auto opacity_scope = context.canvas.push_opacity(time ? 1 : 0.6F);
    draw_tile(context,
              (is_tall ? rect.cut_top(side, side * 0.1F) : rect.cut_left(side, side * 0.2F)).clamp_size(side, side),
              tile);
  }
  context.canvas.draw_text(time ? format_precise_time(*time) : LocalisedText::from_verbatim("–:––"), rect,
                           {.size = side * (is_tall ? 0.3F : 0.42F),
                            .colour = time ? context.theme.text : context.theme.muted_text,
                            .weight = ui::FontWeight::heavy,
                            .align = is_tall ? ui::TextAlign::centre : ui::TextAlign::left});
}

}  // namespace

void BestTimesScreen::draw_classic_card(ui::DrawContext& context, Rect card) {
  Rect content = begin_times_card(context, card, tr("Classic"));
  std::vector<LocalisedText> labels;
  for (int size = kMinBoardSize; size <= kMaxBoardSize; ++size) {
    labels.push_back(LocalisedText::from_format("{0} × {0}", {size}));
  }
  context.is_on_surface = true;
  ui::draw_segmented_control(context, content.cut_top(42, 16), labels, board_size_ - kMinBoardSize,
                             [this](int index) { board_size_ = kMinBoardSize + index; });

  // The grid ends with a tile that has no time yet. It drops the smallest tiles if there are too many.
  const std::vector<Split> best_times = load_classic_best_times(host_.get_progress(), board_size_);
  const int last_exponent = std::max(get_exponent(get_winning_tile(kClassicBoardSize)),
                                     best_times.empty() ? 0 : get_exponent(best_times.back().tile) + 1);
  const int first_exponent = std::max(get_exponent(kMinSplitTile), last_exponent - kMaxTimeCount + 1);
  const int row_count = (last_exponent - first_exponent) / kTimeColumnCount + 1;
  for (int index = 0; index <= last_exponent - first_exponent; ++index) {
    const Tile tile = tile_from_exponent(first_exponent + index);
    const Rect row = content.get_row(index / kTimeColumnCount, row_count, 10);
    draw_best_time(context, row.get_column(index % kTimeColumnCount, kTimeColumnCount, 10), tile,
                   find_split_time(best_times, tile));
  }
}

void BestTimesScreen::draw(ui::DrawContext& context) {
  Rect area = ui::begin_page(context, tr("Best times"), [this] { host_.pop_screen(); });
  const Rect sprint_card =
      area.cut_bottom(std::max(area.height * (area.height > 800 ? 0.32F : 0.28F), 124.0F), ui::kGap);
  draw_classic_card(context, area);
  const Rect sprint_row = begin_times_card(context, sprint_card, tr("Sprint"));
  for (int index = 0; const Tile target_tile : kSprintTargets) {
    draw_best_time(context, sprint_row.get_column(index++, kTimeColumnCount, 10), target_tile,
                   load_best_sprint_time(host_.get_progress(), target_tile));
  }
}

ui::Button make_best_times_button(games::GameHost& host, int board_size) {
  return {.label = tr("Best times"), .icon = "clock", .on_activate = [&host, board_size] {
            host.push_screen(std::make_unique<BestTimesScreen>(host, board_size));
          }};
}

}  // namespace brolly::twenty48
