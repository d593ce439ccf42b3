#include "app/screens/result_layout.hpp"

#include <algorithm>
#include <functional>

#include "ui/buttons.hpp"

namespace brolly::app {
namespace {

constexpr float kResultBlockGap = 10;
/// Added to the gap above the buttons.
constexpr float kFocusRingMargin = 6;
/// A taller block can shrink to this height.
constexpr float kMinResultBlockHeight = 68;

struct ResultCardStyle {
  float max_width = 0;
  float padding = 0;
  float header_scale = 1;
  float button_height = 0;
};

constexpr ResultCardStyle kRegularCardStyle{.max_width = 516, .padding = 28, .button_height = ui::kButtonHeight};
constexpr ResultCardStyle kCompactCardStyle{
    .max_width = 680, .padding = 16, .header_scale = 0.78F, .button_height = 46};
/// Compact, but with the regular sizes of text.
constexpr ResultCardStyle kLargerTextCardStyle{.max_width = 776, .padding = 16, .button_height = 48};

/// Returns the heights of the first `blocks`, as many as fit in `available_height`.
std::vector<float> fit_block_heights(std::span<const ui::DetailsBlock> blocks, float block_scale,
                                     float available_height) {
  std::vector<float> heights;
  for (const ui::DetailsBlock& block : blocks) {
    if (available_height <
        std::min(block.height, kMinResultBlockHeight) * (block.height > kMinResultBlockHeight ? block_scale : 0.9F)) {
      break;
    }
    heights.push_back(std::min(block.height * block_scale, available_height));
    available_height -= heights.back() + kResultBlockGap;
  }
  return heights;
}

}  // namespace

float get_min_result_content_width(Rect area, float text_scale) {
  return std::min(area.width, kRegularCardStyle.max_width * text_scale) - 2 * kRegularCardStyle.padding;
}

ResultCardLayout compute_result_card_layout(Rect area, float header_height, std::span<const ui::DetailsBlock> blocks,
                                            float block_scale, std::size_t button_count) {
  float blocks_height = 0;
  for (const ui::DetailsBlock& block : blocks) {
    blocks_height += block.height * block_scale + kResultBlockGap;
  }
  const auto measure_height = [&](const ResultCardStyle& style, std::size_t column_count) {
    return 2 * style.padding + header_height * style.header_scale + kResultBlockGap + blocks_height + kFocusRingMargin +
           ui::get_button_grid_height(button_count, column_count, style.button_height);
  };
  const bool is_compact = measure_height(kRegularCardStyle, 2) > area.height;
  const ResultCardStyle& compact_style = block_scale > 1 ? kLargerTextCardStyle : kCompactCardStyle;
  const ResultCardStyle& style = is_compact ? compact_style : kRegularCardStyle;
  ResultCardLayout layout;
  if (area.width > 500 && measure_height(style, 2) > area.height) {
    layout.button_column_count = button_count > 6 ? 4 : 3;
  }
  layout.card =
      area.clamp_size(layout.button_column_count > 2 ? style.max_width : kRegularCardStyle.max_width * block_scale,
                      measure_height(style, layout.button_column_count) + header_height * (1 - style.header_scale));
  Rect content = layout.card.inset(style.padding);
  layout.buttons =
      content.cut_bottom(ui::get_button_grid_height(button_count, layout.button_column_count, style.button_height),
                         ui::kGap + kFocusRingMargin);
  const std::vector<float> block_heights =
      fit_block_heights(blocks, block_scale, content.height - header_height * style.header_scale - kResultBlockGap / 2);
  // The header gets back whatever the blocks leave.
  const float used_height = std::ranges::fold_left(block_heights, -kResultBlockGap / 2, std::plus{}) +
                            kResultBlockGap * static_cast<float>(block_heights.size());
  layout.header_scale = std::clamp((content.height - used_height) / header_height, style.header_scale, 1.0F);
  content.cut_top(std::max(0.0F, content.height - used_height - header_height * layout.header_scale) / 2);
  layout.header = content.cut_top(header_height * layout.header_scale, kResultBlockGap / 2);
  for (const float height : block_heights) {
    layout.blocks.push_back(content.cut_top(height, kResultBlockGap));
  }
  return layout;
}

}  // namespace brolly::app
