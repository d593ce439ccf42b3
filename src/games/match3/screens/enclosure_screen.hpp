#pragma once

#include <cstddef>

#include "games/api/game_host.hpp"
#include "games/match3/renderer/enclosure_renderer.hpp"

namespace brolly::match3 {

/// One enclosure of the zoo, where the player builds steps and taps the animals.
class EnclosureScreen final : public ui::Screen {
 public:
  EnclosureScreen(games::GameHost& host, int world_index);

  void draw(ui::DrawContext& context) override;
  void handle_gesture(const Gesture& gesture) override;
  void update(Duration elapsed) override;
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const override {
    return ui::redraw_if(page_.animation.is_running());
  }

 private:
  void show_enclosure(int world_index);
  void turn_page(int step);
  void build_step(ZooCategory category);
  void animate_new_step(int step_index);
  void claim_reward();
  void tap_animal(std::size_t sprite_index);
  void emit_confetti(Point position, int count, float speed);

  games::GameHost& host_;
  EnclosurePage page_;
};

}  // namespace brolly::match3
