#pragma once

#include <map>
#include <vector>

#include "games/match3/rules/level_library.hpp"
#include "ui/level_map.hpp"

namespace brolly::match3 {

/// The artwork of the level select, with one chapter for each world.
class LevelMapRenderer final : public ui::LevelMap {
 public:
  explicit LevelMapRenderer(LevelLibrary& levels) : levels_(levels) {}

  [[nodiscard]] std::vector<ui::Chapter> list_chapters() const override;
  void draw_background(ui::DrawContext& context, int chapter_index, float horizon_y) override;
  void draw_path(ui::DrawContext& context, int chapter_index, const ui::LevelPath& path) override;
  void draw_chapter_icon(ui::DrawContext& context, int chapter_index, Rect rect) override;
  void draw_node_decoration(ui::DrawContext& context, int level_number, Rect node_rect, bool is_next) override;
  void draw_level_summary(ui::DrawContext& context, int level_number, Rect rect) override;

 private:
  /// Reads the level's file only once.
  [[nodiscard]] const Level& get_level(int level_number);

  LevelLibrary& levels_;
  std::map<int, Level> loaded_levels_;
};

}  // namespace brolly::match3
