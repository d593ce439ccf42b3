#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/geometry.hpp"
#include "core/localised_text.hpp"
#include "input/gesture.hpp"
#include "ui/buttons.hpp"
#include "ui/draw_context.hpp"

namespace brolly::ui {

/// Returns the canvas bounds minus a margin, limited to 1280 by 1300 units and centred.
[[nodiscard]] Rect get_content_area(const DrawContext& context);

/// Returns the part of a page's header that is beside its Back button.
[[nodiscard]] Rect get_title_area(const DrawContext& context);

/// Draws a page's background, its `title`, and a Back button that Esc also activates. Returns the area below them.
Rect begin_page(DrawContext& context, const LocalisedText& title, const std::function<void()>& on_back,
                bool should_fill_background = true);

/// Draws a centred panel with `content_size` inside its padding, shrunk to fit the canvas. Returns the content area.
Rect begin_dialog(DrawContext& context, Size content_size);
/// Like the above, within `area`.
Rect begin_dialog(DrawContext& context, Size content_size, Rect area);

/// Draws a row of mutually exclusive options, such as tabs or board sizes. They are equally wide if their labels
/// allow it.
void draw_segmented_control(DrawContext& context, Rect row, std::span<const LocalisedText> labels, int selected_index,
                            const std::function<void(int)>& on_select);

/// Paginates a list. The page changes with its two buttons, the undo and redo keys, and the mouse wheel.
class Pager {
 public:
  /// The height of the page buttons, which are kGap below the items.
  static constexpr float kFooterHeight = 44;

  struct Page {
    Rect area;
    int first_index = 0;
    /// One past the last item shown.
    int end_index = 0;
    int row_count = 0;
    int column_count = 1;
    float row_height = 0;

    /// Returns the bounds of item `index`, which must be on this page, excluding the gap below it.
    [[nodiscard]] Rect get_item_rect(int index) const;
  };

  /// Lays out the current page in `area`, and draws the page buttons if there are several pages. `row_height` includes
  /// the gap between rows.
  Page draw(DrawContext& context, Rect area, int item_count, float row_height, int column_count = 1);
  void handle_gesture(const Gesture& gesture);
  void set_page(int page_index) { page_index_ = page_index; }

 private:
  int page_index_ = 0;
  int page_count_ = 1;
};

}  // namespace brolly::ui
