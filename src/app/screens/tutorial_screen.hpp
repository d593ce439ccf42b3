#pragma once

#include <span>

#include "app/screens/navigator.hpp"
#include "games/api/game_info.hpp"
#include "ui/layout.hpp"

namespace brolly::app {

/// "How to play": a game's tutorial pages, each an illustration with text.
class TutorialScreen final : public ui::Screen {
 public:
  TutorialScreen(Navigator& navigator, std::span<const games::TutorialPage> pages)
      : navigator_(navigator), pages_(pages) {}

  void draw(ui::DrawContext& context) override;
  void handle_gesture(const Gesture& gesture) override { pager_.handle_gesture(gesture); }

 private:
  Navigator& navigator_;
  std::span<const games::TutorialPage> pages_;
  ui::Pager pager_;
};

[[nodiscard]] ui::Button make_tutorial_button(Navigator& navigator, const games::GameInfo& info);

}  // namespace brolly::app
