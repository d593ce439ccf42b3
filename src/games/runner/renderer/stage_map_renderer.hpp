#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "games/runner/rules/stage.hpp"
#include "ui/level_map.hpp"

namespace brolly::runner {

/// The artwork of the stage select, with one chapter for each district.
class StageMapRenderer final : public ui::LevelMap {
 public:
  explicit StageMapRenderer(std::filesystem::path assets_directory) : assets_directory_(std::move(assets_directory)) {}

  [[nodiscard]] std::vector<ui::Chapter> list_chapters() const override;
  void draw_background(ui::DrawContext& context, int chapter_index, float horizon_y) override;
  void draw_path(ui::DrawContext& context, int chapter_index, const ui::LevelPath& path) override;
  void draw_chapter_icon(ui::DrawContext& context, int chapter_index, Rect rect) override;
  void draw_node_decoration(ui::DrawContext& context, int level_number, Rect node_rect, bool is_next) override;
  void draw_level_summary(ui::DrawContext& context, int level_number, Rect rect) override;

 private:
  /// Reads the stage's file only once. Returns nothing if it is missing or damaged.
  [[nodiscard]] const std::optional<Stage>& get_stage(int stage_number);

  std::filesystem::path assets_directory_;
  std::map<int, std::optional<Stage>> loaded_stages_;
};

}  // namespace brolly::runner
