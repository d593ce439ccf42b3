#include "games/runner/rules/segment_tables.hpp"

namespace brolly::runner::elements {

// clang-format off
SegmentTable make_scripted_segments() {
  return {
      {"start", 0, {make_roof(600), make_roof(1100, ground), make_roof(400), make_pigeons(), make_roof(600)}},
      {"landmark", 0, {make_gap(300), make_roof(500), make_roof(1800, ground), make_roof(700), make_pigeons()}},
      // A beginner's opening. The roofs are long enough to read a tip.
      {"first roof", 0, {make_roof(1000), make_roof(1100, ground), make_roof(500), make_pigeons(), make_roof(700)}},
      {"first gap", 0, {make_gap(360, 0, jump), make_roof(2400), make_wall(190, jump), make_roof(2500)}},
      {"first glide", 0, {make_gap(1080, -170, glide), make_roof(1900)}},
      // Each has one kind of obstacle in isolation.
      {"a chimney", 0, {make_gap(320), make_roof(1300), make_chimney(jump), make_roof(1100)}},
      {"a weather vane", 0, {make_gap(320), make_roof(1300), make_vane(jump), make_roof(1100)}},
      {"a washing line", 0, {make_gap(320), make_roof(1300), make_washing(jump), make_roof(1100)}},
      {"a skylight", 0, {make_gap(320), make_roof(1300), make_skylight(330, jump), make_roof(1100)}},
      {"crows", 0, {make_gap(320), make_roof(1100), make_roof(800, ground), make_crows(kAbovePlayerCm), make_roof(900)}},
      {"an airship", 0, {make_gap(320), make_roof(1400), make_gap(240, 0, hop), make_airship(kAboveHopCm), make_roof(1300)}},
      {"a crumbling roof", 0, {make_gap(320), make_crumbling(1500), make_gap(320, 110, jump), make_roof(1200)}},
      {"an updraught", 0, {make_gap(320), make_roof(1100), make_gap(2100, 0, glide), make_updraught(), make_roof(1900)}},
      {"a ruby", 0, {make_gap(320), make_roof(900), make_roof(300), make_ruby(420), make_roof(1200)}},
  };
}

SegmentTable make_rest_segments() {
  return {
      {"promenade", 0, {make_gap(280), make_roof(900), make_pigeons(), make_roof(300), make_power_up(340), make_roof(700), make_roof(1300, ground), make_roof(700), make_pigeons()}},
      {"terraces", 0, {make_gap(280), make_roof(1100), make_wall(30), make_roof(1000), make_power_up(340), make_wall(30), make_roof(600), make_pigeons(), make_roof(1300, ground)}},
      {"pigeon loft", 0, {make_gap(280, -60), make_roof(1000), make_pigeons(), make_roof(700), make_pigeons(), make_roof(900, jump), make_power_up(400), make_roof(1200)}},
  };
}

SegmentTable make_common_segments() {
  return {
      // Roofs only
      {"stepping stones", 0, {make_gap(320, 0, hop), make_roof(620), make_gap(320, 0, hop), make_roof(620), make_gap(320, 0, hop), make_roof(900)}},
      {"stairs up", 0, {make_gap(300), make_roof(950), make_wall(110, jump), make_roof(950), make_wall(110, jump), make_roof(1000)}},
      {"stairs down", 0, {make_gap(380, -80), make_roof(850), make_gap(420, -90, jump), make_roof(900), make_gap(420, -80, jump), make_roof(1100)}},
      {"the avenue", 15, {make_gap(300), make_roof(900), make_gap(1020, -170, glide), make_roof(1500)}},
      {"the long way down", 10, {make_gap(300, 60), make_roof(900), make_gap(1400, -260, glide), make_roof(1600)}},
      {"the tower", 5, {make_gap(320), make_roof(1000), make_wall(200, jump), make_roof(750), make_gap(560, -200, jump), make_ruby(kJumpApexCm), make_roof(1300)}},
      {"the courtyard", 5, {make_gap(300), make_roof(700), make_wall(-170), make_roof(1300), make_pigeons(), make_wall(170, jump), make_roof(1000)}},
      {"two avenues", 40, {make_gap(1000, 0, glide), make_roof(1150), make_gap(1050, 0, glide), make_roof(1400)}},
      {"battlements", 25, {make_gap(360, 90, jump), make_roof(620), make_gap(400, -90), make_roof(760), make_gap(360, 90, jump), make_roof(620), make_gap(400, -90), make_roof(1000)}},
      {"the island", 40, {make_gap(900, 0, glide), make_roof(900), make_gap(560, 0, jump), make_ruby(kJumpApexCm), make_roof(1000)}},
      {"needles", 55, {make_gap(420), make_roof(420), make_gap(450, 0, jump), make_roof(400), make_gap(450), make_roof(400), make_gap(450, 0, jump), make_roof(900)}},
      // Chimneys and vanes
      {"chimney pair", 0, {make_gap(320), make_roof(950), make_chimney(jump), make_roof(900), make_chimney(jump), make_roof(900)}},
      {"chimney at the edge", 10, {make_gap(320), make_roof(1000), make_chimney(), make_gap(330, -50, jump), make_ruby(530), make_roof(1200)}},
      {"sweep's row", 35, {make_gap(320), make_roof(850), make_chimney(hop), make_roof(680), make_chimney(hop), make_roof(680), make_chimney(hop), make_roof(850)}},
      {"chimney step", 25, {make_gap(320), make_roof(1000), make_chimney(), make_wall(210, jump), make_roof(900), make_gap(480, -210, jump), make_roof(1200)}},
      {"the steeple", 5, {make_gap(340, 70), make_roof(1050), make_vane(jump), make_roof(950), make_gap(450, -70, jump), make_roof(1000)}},
      {"north and south", 35, {make_gap(320), make_roof(950), make_vane(jump), make_roof(980), make_vane(jump), make_roof(900)}},
      {"vane and avenue", 45, {make_gap(320), make_roof(950), make_vane(jump), make_roof(800), make_gap(1050, -60, glide), make_roof(1400)}},
      // Washing lines and skylights
      {"wash day", 5, {make_gap(320), make_roof(1000), make_washing(jump), make_roof(950), make_washing(jump), make_roof(900)}},
      {"laundry yard", 25, {make_gap(360, -120), make_roof(1150), make_washing(jump), make_roof(1000), make_wall(120, jump), make_roof(900)}},
      {"soot on the sheets", 45, {make_gap(320), make_roof(850), make_chimney(hop), make_roof(800), make_washing(jump), make_roof(700), make_gap(450, 0, jump), make_roof(900)}},
      {"the studio", 10, {make_gap(320), make_roof(950), make_skylight(300, jump), make_roof(750), make_skylight(300, jump), make_roof(900)}},
      {"the glasshouse", 35, {make_gap(320), make_roof(1000), make_skylight(700, glide), make_roof(1400)}},
      {"glass at the edge", 40, {make_gap(320), make_roof(950), make_skylight(420), make_gap(560, -60, glide), make_roof(1400)}},
      {"the arcade", 60, {make_gap(340), make_roof(750), make_skylight(380, jump), make_roof(480), make_skylight(380), make_ruby(kJumpApexCm), make_roof(480), make_skylight(380, jump), make_roof(900)}},
      // Air obstacles
      {"heads down", 10, {make_gap(320), make_roof(850), make_roof(600, ground), make_crows(kAbovePlayerCm), make_roof(600), make_gap(420, 0, jump), make_roof(1000)}},
      {"low flight", 20, {make_gap(320), make_roof(950), make_roof(200, jump), make_crows(40), make_roof(1000)}},
      {"over and under", 35, {make_gap(320), make_roof(950), make_chimney(hop), make_roof(600), make_roof(400, ground), make_crows(kAbovePlayerCm), make_roof(650), make_chimney(jump), make_roof(900)}},
      {"the rookery", 45, {make_gap(320), make_roof(950), make_gap(260, 0, hop), make_crows(kAboveHopCm), make_roof(750), make_gap(260, 0, hop), make_crows(kAboveHopCm), make_roof(900)}},
      {"crow's ruby", 30, {make_gap(320), make_roof(900), make_roof(500), make_ruby(330), make_roof(500), make_crows(kAbovePlayerCm), make_roof(600), make_gap(400, 0, jump), make_roof(900)}},
      {"over the flock", 50, {make_gap(320), make_roof(900), make_gap(1050, -80, glide), make_crows(-40), make_roof(1400)}},
      {"the mooring", 20, {make_gap(320), make_roof(1100), make_chimney(hop), make_airship(430), make_roof(1100)}},
      {"air mail", 40, {make_gap(320), make_roof(1000), make_gap(260, -40, hop), make_airship(kAboveHopCm), make_roof(950), make_wall(150, jump), make_roof(900)}},
      {"under the keel", 65, {make_gap(320), make_roof(950), make_gap(900, -160), make_airship(kAboveHopCm), make_ruby(40), make_roof(1400)}},
      // Crumbling roofs
      {"condemned", 10, {make_gap(360, 0, jump), make_crumbling(1100), make_gap(360, 60, jump), make_crumbling(1100), make_gap(360, 110, jump), make_roof(1000)}},
      {"last one out", 30, {make_gap(340), make_crumbling(1300), make_gap(1000, 0, glide), make_roof(1400)}},
      {"house of cards", 55, {make_gap(400), make_crumbling(600), make_gap(400, 50, jump), make_crumbling(600), make_gap(400, 50), make_crumbling(600), make_gap(400, 50, jump), make_roof(900)}},
      {"rubble and rooks", 60, {make_gap(340), make_crumbling(1500), make_crows(320), make_gap(360, 120, jump), make_roof(850), make_chimney(jump), make_roof(800)}},
      // Updraughts
      {"the foundry", 10, {make_gap(320), make_roof(850), make_gap(2000, 0, glide), make_updraught(), make_ruby(450), make_roof(1800)}},
      {"up the flue", 30, {make_gap(320), make_roof(850), make_gap(1650, 150, glide), make_updraught(), make_roof(1700)}},
      {"mill chimneys", 45, {make_gap(320), make_roof(850), make_gap(1500), make_updraught(), make_gap(1600, 0, glide), make_updraught(), make_roof(1900)}},
      {"hot landing", 70, {make_gap(320), make_roof(800), make_gap(1800, 0, glide), make_updraught(), make_roof(2500), make_vane(jump), make_roof(900)}},
      // Combinations
      {"the gauntlet", 75, {make_gap(360), make_roof(800), make_chimney(hop), make_roof(750), make_vane(jump), make_roof(800), make_skylight(360, jump), make_roof(600), make_gap(480, 0, jump), make_roof(800)}},
      {"rush hour", 85, {make_gap(420, 60), make_roof(850), make_washing(jump), make_roof(650), make_roof(300), make_crows(kAbovePlayerCm), make_roof(500), make_gap(520, -60, jump), make_crumbling(650), make_gap(420, 60, jump), make_roof(800)}},
  };
}
// clang-format on

}  // namespace brolly::runner::elements
