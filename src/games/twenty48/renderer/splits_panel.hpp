#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/twenty48/rules/game_clock.hpp"
#include "ui/hud.hpp"

namespace brolly::twenty48 {

struct SplitRow {
  Tile tile{};
  /// Empty until the tile is made.
  std::optional<PlayTime> time;
  /// The split of the personal best, if there is one.
  std::optional<PlayTime> best_time;
};

/// A sprint's splits against the personal best.
struct SplitsPanel {
  std::vector<SplitRow> rows;
  bool is_started = false;
};

/// Returns one row for each tile from kMinSplitTile to `target_tile`.
[[nodiscard]] std::vector<SplitRow> make_split_rows(Tile target_tile, std::span<const Split> splits,
                                                    std::span<const Split> best_splits);

/// Fills `rect` with one line for each of `rows`.
void draw_split_table(ui::DrawContext& context, Rect rect, std::span<const SplitRow> rows);
void draw_splits_panel(ui::DrawContext& context, const ui::HudAreas& areas, const SplitsPanel& panel);

}  // namespace brolly::twenty48
