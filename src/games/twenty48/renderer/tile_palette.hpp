#pragma once

#include <optional>

#include "core/colour.hpp"
#include "games/twenty48/rules/board.hpp"
#include "ui/preferences.hpp"

namespace brolly::twenty48 {

struct TileStyle {
  Colour fill;
  Colour number;
  std::optional<Colour> outline;
};

struct BoardStyle {
  Colour frame;
  Colour empty_cell;
};

/// `tile` must not be Tile::none.
[[nodiscard]] TileStyle get_tile_style(ui::TilePalette palette, Tile tile);
[[nodiscard]] BoardStyle get_board_style(ui::TilePalette palette, bool is_dark_theme);

}  // namespace brolly::twenty48
