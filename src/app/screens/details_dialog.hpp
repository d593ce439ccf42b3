#pragma once

#include <cstddef>

#include "ui/details_block.hpp"

namespace brolly::app {

/// The parts of a dialog that has a header, a game's DetailsBlock and a grid of buttons.
struct DetailsDialogLayout {
  Rect header;
  Rect buttons;
  std::size_t button_column_count = 2;
};

/// Draws the dialog's panel in `area`, and `details` on it. Tall details are beside the rest if `area` is wide enough.
/// Otherwise they are below the header, and if `area` is short the buttons get three columns and the details shrink.
DetailsDialogLayout begin_details_dialog(ui::DrawContext& context, Rect area, Size header_size,
                                         const ui::DetailsBlock& details, std::size_t button_count);

}  // namespace brolly::app
