#include "games/twenty48/renderer/review_layout.hpp"

#include <algorithm>

#include "ui/buttons.hpp"

namespace brolly::twenty48 {
namespace {

constexpr float kCardGap = 12;
/// Without its advice, for larger text in a small window.
constexpr float kShortSummaryHeight = 88;

ReviewLayout compute_landscape_layout(Rect area, bool has_key_moves, float text_scale) {
  ReviewLayout layout;
  const float board_side =
      std::min(area.height - ui::kButtonHeight - ui::kGap, area.width * 0.47F / (area.width < 900 ? text_scale : 1));
  area = area.clamp_size(area.width, std::max(board_side + ui::kButtonHeight + ui::kGap, 500.0F));
  layout.board = area.cut_left(board_side, 22);
  layout.buttons = layout.board.cut_bottom(text_scale > 1 ? 60 : ui::kButtonHeight, ui::kGap);
  const bool is_wide = area.width > 600;
  const bool has_larger_text = text_scale > 1;
  const float normal_comment_height = is_wide ? 176 : 132;
  layout.comment = area.cut_top(has_larger_text ? 220 : normal_comment_height, kCardGap);
  const float narrow_summary_height = has_larger_text ? kShortSummaryHeight : 110;
  layout.summary =
      area.cut_top(is_wide ? 96 * text_scale + (has_larger_text ? 12.0F : 0) : narrow_summary_height, kCardGap);
  if (has_key_moves && area.height > 180) {
    layout.key_moves = area.cut_bottom(ui::kButtonHeight, kCardGap);
  }
  layout.chart = area;
  return layout;
}

ReviewLayout compute_portrait_layout(Rect area, bool has_key_moves, float text_scale) {
  ReviewLayout layout;
  const bool is_tall = area.height > 800;
  layout.buttons = area.cut_bottom(ui::kButtonHeight, kCardGap);
  if (has_key_moves && area.height > 600) {
    layout.key_moves = area.cut_bottom(ui::kButtonHeight, kCardGap);
  }
  layout.chart = area.cut_bottom(is_tall ? 150 : 112, kCardGap);
  layout.summary = area.cut_bottom(text_scale > 1 && !is_tall ? kShortSummaryHeight : 102 * text_scale, kCardGap);
  if (is_tall) {
    layout.comment = area.cut_bottom(126 * text_scale, 22);
    layout.board = area;
  } else {
    layout.board = area.cut_left(std::min(area.height, area.width * (text_scale > 1 ? 0.3F : 0.5F)), 18);
    layout.comment = area;
  }
  return layout;
}

}  // namespace

ReviewLayout compute_review_layout(Rect available_area, bool has_key_moves, float text_scale) {
  return available_area.width > 1.45F * available_area.height
             ? compute_landscape_layout(available_area, has_key_moves, text_scale)
             : compute_portrait_layout(available_area, has_key_moves, text_scale);
}

}  // namespace brolly::twenty48
