#pragma once

#include <memory>
#include <string>
#include <vector>

#include "games/api/game_host.hpp"
#include "ui/level_map.hpp"

namespace brolly::games {

/// Every game's level select: one page for each chapter, with a node for each level on a path.
class LevelSelectScreen final : public ui::Screen {
 public:
  /// A node opens its level in the mode `mode_id`. `initial_level_number` has the focus, and is unlocked whatever the
  /// progress. Up to two `buttons` are shown beside the level's summary.
  LevelSelectScreen(GameHost& host, std::string mode_id, std::unique_ptr<ui::LevelMap> map, int initial_level_number,
                    std::vector<ui::Button> buttons = {});

  void draw(ui::DrawContext& context) override;
  void handle_gesture(const Gesture& gesture) override;

 private:
  /// `chapter_index` may be the chapter count, for the number after the last level.
  [[nodiscard]] int get_first_level_number(int chapter_index) const;
  [[nodiscard]] int get_chapter_count() const { return static_cast<int>(chapters_.size()); }
  void select_chapter(int chapter_index);
  void draw_chapter_tab(ui::DrawContext& context, Rect rect, int chapter_index);
  /// Returns the number of the level to summarise.
  int draw_nodes(ui::DrawContext& context, Rect area);

  GameHost& host_;
  std::string mode_id_;
  std::unique_ptr<ui::LevelMap> map_;
  std::vector<ui::Chapter> chapters_;
  std::vector<ui::Button> buttons_;
  int initial_level_number_;
  int chapter_index_ = 0;
};

}  // namespace brolly::games
