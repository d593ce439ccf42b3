#include "games/runner/rules/segment_tables.hpp"

namespace brolly::runner::elements {

// clang-format off
SegmentTable make_route_segments() {
  return {
      // Every district
      {"the scaffold", 0, {make_gap(320), make_roof(900), make_walkway(800, 220), make_roof(1100), make_walkway(800, 340), make_power_up(120), make_roof(1000), make_roof(1100)}},
      {"planks", 0, {make_gap(320), make_roof(900), make_walkway(650, 220), make_roof(1000), make_walkway(550, 300), make_roof(900), make_walkway(550, 380), make_ruby(120), make_roof(900), make_roof(1000)}},
      {"the tightrope", 10, {make_gap(320), make_roof(900), make_walkway(700, 220), make_roof(1700), make_walkway(700, 260), make_ruby(120), make_roof(900), make_roof(1000)}},
      {"above the washing", 10, {make_gap(320), make_roof(900), make_walkway(650, 220), make_roof(950), make_walkway(1500, 400), make_power_up(120), make_roof(600), make_washing(), make_roof(1000), make_roof(1100)}},
      {"the fire escape", 25, {make_gap(320), make_roof(800), make_walkway(520, 220), make_roof(850), make_walkway(450, 380), make_roof(800), make_walkway(450, 540), make_ruby(120), make_roof(1000), make_roof(1300)}},
      // Old town
      {"the ridge walk", 0, {make_gap(320), make_roof(500), make_slope(700, 130), make_walkway(1000, 290), make_roof(300), make_slope(600, -130), make_roof(500), make_walkway(800, 440), make_ruby(120), make_roof(1000), make_roof(1200)}},
      {"the bell ropes", 10, {make_gap(320), make_roof(500), make_slope(600, 110), make_roof(150), make_walkway(700, 290), make_roof(250), make_gable(900, 60), make_walkway(600, 330), make_power_up(120), make_slope(700, -110), make_roof(1500)}},
      // Market
      {"the canopy", 0, {make_gap(320), make_roof(900), make_awning(650, 100), make_walkway(1300, 370), make_ruby(120), make_roof(1300), make_roof(1200)}},
      {"over the stalls", 10, {make_gap(320), make_roof(900), make_awning(560, 100), make_roof(200), make_awning(560, 200), make_walkway(1200, 470), make_power_up(120), make_roof(1200), make_roof(1300)}},
      // Docks
      {"the gantry crane", 0, {make_gap(320), make_roof(900), make_cable(1300, 190, 480), make_roof(1450), make_walkway(900, 420), make_ruby(120), make_roof(1000), make_roof(1200)}},
      {"above the cargo", 10, {make_gap(320), make_roof(900), make_walkway(600, 220), make_roof(800), make_cable(1500, 420, 480), make_roof(900), make_power_up(580), make_roof(700), make_roof(1300)}},
      // Railway
      {"the footbridge", 0, {make_gap(320), make_roof(800), make_gap(400, -80), make_carriage(900, 35), make_walkway(900, 220), make_carriage(1200, 35), make_walkway(900, 340), make_ruby(120), make_carriage(1200, 35), make_carriage(1100, 35), make_gap(320, 80, jump), make_roof(1000)}},
      {"the signal box", 10, {make_gap(320), make_roof(700), make_roof(150), make_walkway(800, 220), make_roof(250), make_wall(-100), make_carriage(950, 45), make_walkway(700, 350), make_power_up(120), make_carriage(1000, 45), make_carriage(1200, 45), make_gap(320, 100, jump), make_roof(1000)}},
      // Factories
      {"the catwalk", 0, {make_gap(320), make_roof(1100), make_blowing_vent(), make_roof(250), make_walkway(2300, 420), make_ruby(120), make_roof(2300), make_roof(1200)}},
      {"the cooling tower", 10, {make_gap(320), make_roof(900), make_walkway(600, 220), make_roof(950), make_walkway(1300, 380), make_power_up(120), make_roof(500), make_blowing_vent(), make_roof(900), make_roof(1200)}},
      // Fair
      {"the high wire", 0, {make_gap(320), make_roof(1000), make_lifting_balloon(1200, 200, 520), make_roof(1300), make_walkway(1000, 460), make_ruby(120), make_roof(1100), make_roof(1200)}},
      {"the trapeze", 10, {make_gap(320), make_roof(900), make_balloon(440, 160), make_roof(150), make_balloon(440, 280), make_roof(100), make_walkway(1000, 440), make_power_up(120), make_roof(1000), make_roof(1300)}},
  };
}
// clang-format on

}  // namespace brolly::runner::elements
