#pragma once

#include <functional>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "games/twenty48/rules/state.hpp"
#include "ui/level_map.hpp"

namespace brolly::twenty48 {

/// The artwork of the puzzles' level select: a path of tiles across a large board.
class PuzzleMap final : public ui::LevelMap {
 public:
  /// Returns the initial state of a puzzle number, or std::nullopt if its file is unreadable.
  using PuzzleLoader = std::function<std::optional<GameState>(int)>;

  explicit PuzzleMap(PuzzleLoader load_puzzle) : load_puzzle_(std::move(load_puzzle)) {}

  [[nodiscard]] std::vector<ui::Chapter> list_chapters() const override;
  void draw_background(ui::DrawContext& context, int chapter_index, float horizon_y) override;
  void draw_path(ui::DrawContext& context, int chapter_index, const ui::LevelPath& path) override;
  void draw_chapter_icon(ui::DrawContext& context, int chapter_index, Rect rect) override;
  [[nodiscard]] ui::LevelNodeStyle get_node_style(const ui::DrawContext& context, int level_number) const override;
  void draw_node_decoration(ui::DrawContext& context, int level_number, Rect node_rect, bool is_next) override;
  void draw_level_summary(ui::DrawContext& context, int level_number, Rect rect) override;

 private:
  PuzzleLoader load_puzzle_;
  /// By puzzle number. Each is loaded when it is first summarised.
  std::map<int, std::optional<GameState>> puzzles_;
};

}  // namespace brolly::twenty48
