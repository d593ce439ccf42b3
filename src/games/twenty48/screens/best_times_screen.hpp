#pragma once

#include "games/api/game_host.hpp"
#include "ui/screen.hpp"

namespace brolly::twenty48 {

/// The best time to each tile in classic games of one board size, and the best sprints.
class BestTimesScreen final : public ui::Screen {
 public:
  BestTimesScreen(games::GameHost& host, int board_size) : host_(host), board_size_(board_size) {}

  void draw(ui::DrawContext& context) override;

 private:
  void draw_classic_card(ui::DrawContext& context, Rect card);

  games::GameHost& host_;
  int board_size_;
};

[[nodiscard]] ui::Button make_best_times_button(games::GameHost& host, int board_size);

}  // namespace brolly::twenty48
