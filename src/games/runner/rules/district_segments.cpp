#include "games/runner/rules/segment_tables.hpp"

namespace brolly::runner::elements {

// clang-format off
SegmentTable make_district_segments() {
  return {
      // Old town: a jump from a rising slope goes higher.
      {"gables", 0, {make_gap(320), make_roof(500), make_gable(1100, 170, ground), make_gable(1200, 220, ground), make_roof(400), make_slope(700, 160), make_gap(620, -160, jump), make_roof(1400)}},
      {"the ski jump", 0, {make_gap(320, 60), make_roof(600), make_slope(800, -220, ground), make_roof(200), make_slope(700, 200), make_gap(680, -40, jump), make_ruby(530), make_roof(1400)}},
      {"over the ridge", 0, {make_gap(320), make_roof(400), make_gable(1500, 240, ground), make_gap(380, 0, jump), make_gable(1500, 240, ground), make_gap(380, 0, jump), make_roof(1200)}},
      {"mansards", 5, {make_gap(320), make_roof(500), make_slope(700, 150), make_gap(380, 60, jump), make_roof(700), make_slope(700, -210, ground), make_roof(600), make_chimney(jump), make_roof(900)}},
      {"the belfry", 10, {make_gap(320), make_roof(600), make_slope(800, 120), make_wall(250, jump), make_roof(600), make_slope(1100, -370, ground), make_roof(900)}},
      {"sawtooth", 10, {make_gap(320), make_roof(300), make_slope(850, 170), make_gap(560, -170, jump), make_slope(950, 170), make_gap(560, -170, jump), make_slope(950, 170), make_gap(560, -170, jump), make_roof(1200)}},
      {"weathercocks", 10, {make_gap(320), make_roof(500), make_slope(700, 170), make_roof(100), make_vane(jump), make_roof(300), make_slope(700, -170), make_roof(700), make_vane(jump), make_roof(900)}},
      {"the valley", 15, {make_gap(320), make_roof(500), make_slope(650, -190), make_roof(350), make_washing(jump), make_roof(500), make_slope(650, 190), make_gap(600, 0, jump), make_roof(1100)}},
      {"chimney pots", 15, {make_gap(320), make_roof(400), make_gable(1000, 160), make_roof(350), make_chimney(hop), make_roof(450), make_gable(1000, 160), make_roof(350), make_chimney(hop), make_roof(900)}},
      {"the cathedral", 20, {make_gap(320), make_roof(400), make_slope(1200, 340, ground), make_gap(1500, -340, glide), make_ruby(400), make_roof(1600)}},
      {"the sweep's slide", 5, {make_gap(320, 70), make_roof(700), make_chimney(jump), make_roof(500), make_slope(800, -200, ground), make_roof(550), make_vane(jump), make_roof(600), make_slope(600, 130), make_roof(900)}},
      {"sheets in the wind", 5, {make_gap(320), make_roof(850), make_washing(jump), make_roof(600), make_gable(1100, 180, ground), make_roof(600), make_washing(jump), make_roof(900)}},
      {"the weather station", 15, {make_gap(320), make_roof(400), make_gable(900, 150), make_roof(500), make_vane(jump), make_roof(850), make_chimney(hop), make_roof(700), make_washing(jump), make_roof(900)}},
      {"dormers", 40, {make_gap(360), make_gable(800, 130), make_gap(420, 0, jump), make_gable(800, 130), make_gap(420, 0, jump), make_gable(800, 130), make_gap(420, 0, jump), make_roof(900)}},
      // Market: an awning bounces the player for 0.9 s, or higher after a press.
      {"an awning", 0, {make_gap(320), make_roof(1100), make_gap(280), make_awning(800, -120), make_gap(200, 0, jump), make_roof(1500)}},
      {"two stalls", 0, {make_gap(320), make_roof(1000), make_gap(280), make_awning(780, -120), make_gap(130), make_awning(760, -120), make_gap(180, 0, jump), make_roof(1500)}},
      {"the upper gallery", 0, {make_gap(320, -90), make_roof(1000), make_gap(280), make_awning(780, -60), make_gap(120, 170, jump), make_roof(1400)}},
      {"fruit stalls", 10, {make_gap(320), make_roof(900), make_gap(330), make_awning(700, -120), make_gap(200), make_awning(660, -120), make_ruby(500), make_gap(200), make_awning(660, -120), make_gap(200, 0, jump), make_roof(1400)}},
      {"up the arcade", 15, {make_gap(320, -80), make_roof(900), make_gap(330), make_awning(680, -120), make_gap(140), make_awning(620, -20), make_gap(140), make_awning(620, 80), make_gap(140, 240, jump), make_roof(1300)}},
      {"down the arcade", 15, {make_gap(320, 60), make_roof(900), make_gap(330), make_awning(680, -60), make_gap(280), make_awning(660, -170), make_gap(280), make_awning(660, -280), make_gap(200, -200, jump), make_roof(1400)}},
      {"the flower seller", 20, {make_gap(320), make_roof(900), make_gap(420), make_awning(520, -100), make_gap(1000, 0), make_roof(1500)}},
      {"bounce and hop", 25, {make_gap(320), make_roof(900), make_gap(400), make_awning(560, -120), make_gap(300, 0, jump), make_roof(1350), make_skylight(340, jump), make_roof(900)}},
      {"the fishmonger", 30, {make_gap(320), make_roof(900), make_gap(420), make_awning(520, -120), make_crows(560), make_gap(340), make_awning(520, -120), make_gap(300, 0, jump), make_roof(1300)}},
      {"market day", 45, {make_gap(320), make_roof(800), make_gap(480), make_awning(420, -120), make_gap(420), make_awning(420, -120), make_gap(420), make_awning(420, -120), make_gap(420), make_awning(420, -120), make_gap(300, 0, jump), make_roof(1200)}},
      // Docks: a cable catches the player on contact, and a press releases.
      {"a cable", 0, {make_gap(320), make_roof(900), make_cable(2000, 150, 70), make_roof(400), make_gap(1650, -60, jump), make_roof(1500)}},
      {"the hoist", 0, {make_gap(320, -80), make_roof(900), make_cable(1900, 130, 330), make_roof(400), make_gap(1500, 220, jump), make_roof(1400)}},
      {"the long slide", 0, {make_gap(320, 100), make_roof(900), make_cable(2700, 160, -180), make_roof(400), make_gap(2350, -260, jump), make_roof(1500)}},
      {"let go", 5, {make_gap(320), make_roof(900), make_cable(2900, 150, 150), make_roof(400), make_gap(1000, -150), make_roof(1300), make_roof(300, ground), make_crate(290), make_roof(700), make_gap(300, 150, jump), make_roof(1000)}},
      {"crane to crane", 10, {make_gap(320), make_roof(900), make_cable(1500, 140, 260), make_roof(400), make_gap(1350), make_cable(1600, 70, 110), make_gap(1600, -40, jump), make_roof(1400)}},
      {"low cargo", 15, {make_gap(320), make_roof(900), make_roof(300), make_crate(kAbovePlayerCm), make_roof(750), make_cable(1700, 150, 100), make_roof(350), make_gap(1400, 0, jump), make_roof(1300)}},
      {"the barge", 20, {make_gap(320), make_roof(900), make_cable(2500, 150, 150), make_roof(400), make_gap(900, -120), make_roof(600), make_ruby(100), make_roof(550), make_roof(250), make_crate(270), make_roof(450), make_gap(420, 120, jump), make_roof(1000)}},
      {"drop and glide", 25, {make_gap(320), make_roof(900), make_cable(1400, 140, 330), make_roof(400), make_gap(2200, 0), make_roof(1700)}},
      {"the lower line", 35, {make_gap(320, 60), make_roof(800), make_cable(1500, 140, 260), make_roof(400), make_gap(1100), make_gap(50), make_cable(1900, -10, -40), make_gap(500), make_crate(330), make_gap(1400, -130, jump), make_roof(1300)}},
      {"dockers' relay", 45, {make_gap(320), make_roof(800), make_cable(1000, 150, 150), make_roof(250), make_gap(900), make_roof(950), make_cable(1000, 150, 150), make_roof(250), make_gap(900, 0, jump), make_roof(1100)}},
      // Railway: carriages move forward below fixed signals.
      {"a train", 0, {make_gap(320), make_roof(900), make_gap(400, -90, jump), make_carriage(1400, 35), make_gap(220, 0, hop), make_carriage(1300, 35), make_gap(220, 0, hop), make_carriage(1300, 35), make_gap(300, 90, jump), make_roof(1200)}},
      {"the goods train", 0, {make_gap(320), make_roof(900), make_gap(400, -60, jump), make_carriage(1300, 30), make_wall(-130), make_carriage(1400, 30, ground), make_wall(130, jump), make_carriage(1200, 30), make_gap(320, 60, jump), make_roof(1200)}},
      {"the express", 0, {make_gap(320), make_roof(900), make_gap(520, -90, jump), make_carriage(1500, 55), make_gap(320, 0, jump), make_ruby(kJumpApexCm), make_carriage(1500, 55), make_gap(360, 90, jump), make_roof(1200)}},
      {"mind the signal", 5, {make_gap(320), make_roof(900), make_gap(400, -90, jump), make_carriage(1900, 35), make_signal(30), make_gap(220), make_carriage(1700, 35, ground), make_signal(kAbovePlayerCm), make_gap(300, 90, jump), make_roof(1100)}},
      {"the flat wagon", 10, {make_gap(320), make_roof(800), make_gap(400, -40, jump), make_carriage(1100, 40), make_wall(-160), make_carriage(1900, 40, ground), make_signal(270), make_wall(160, jump), make_carriage(1000, 40), make_gap(320, 40, jump), make_roof(1000)}},
      {"uncoupled", 15, {make_gap(320), make_roof(800), make_gap(420, -60), make_carriage(1000, 25), make_gap(520, 0, jump), make_carriage(1000, 40), make_gap(600, 0, jump), make_carriage(1100, 55), make_gap(400, 60, jump), make_roof(1000)}},
      {"the night mail", 20, {make_gap(320), make_roof(800), make_gap(1000, -160, glide), make_carriage(1600, 50), make_gap(240, 0, hop), make_signal(kAboveHopCm), make_carriage(1000, 50), make_gap(340, 140, jump), make_roof(1000)}},
      {"catch the train", 25, {make_gap(320), make_roof(800), make_gap(420, -40), make_carriage(1200, 30), make_gap(1000, -120, glide), make_ruby(400), make_carriage(1500, 55), make_gap(340, 140, jump), make_roof(1000)}},
      {"the junction", 35, {make_gap(320), make_roof(800), make_gap(400, -80), make_carriage(1500, 40), make_signal(30), make_gap(240, 0, hop), make_signal(kAboveHopCm), make_carriage(1500, 40), make_signal(30), make_gap(340, 80, jump), make_roof(900)}},
      {"coal trucks", 45, {make_gap(320), make_roof(700), make_gap(380, -80), make_carriage(640, 45), make_gap(280, 0, hop), make_carriage(640, 45), make_gap(280, 0, hop), make_carriage(640, 45), make_gap(280, 0, hop), make_carriage(700, 45), make_gap(340, 80, jump), make_roof(900)}},
      // Factories: a blowing vent scalds the player, or launches an open umbrella.
      {"a vent", 0, {make_gap(320), make_roof(1300), make_blowing_vent(jump), make_roof(1100), make_idle_vent(), make_roof(1100), make_blowing_vent(jump), make_roof(1100)}},
      {"the boiler house", 0, {make_gap(320, -80), make_roof(1100), make_gap(650), make_stack_vent(), make_gap(700, 200, glide), make_roof(2300)}},
      {"letting off steam", 0, {make_gap(320), make_roof(1100), make_gap(650), make_stack_vent(), make_gap(500), make_ruby(600), make_gap(800, 0, glide), make_roof(2200)}},
      {"on the beat", 10, {make_gap(320), make_roof(950), make_blowing_vent(jump), make_roof(900), make_blowing_vent(jump), make_roof(900), make_blowing_vent(jump), make_roof(900)}},
      {"the off beat", 10, {make_gap(320), make_roof(800), make_idle_vent(), make_roof(150), make_roof(200, ground), make_crows(290), make_idle_vent(), make_roof(750), make_blowing_vent(jump), make_roof(700), make_idle_vent(), make_roof(700)}},
      {"two stacks", 15, {make_gap(320), make_roof(900), make_gap(750), make_stack_vent(), make_gap(1400), make_stack_vent(20), make_gap(1000, 120, glide), make_roof(2100)}},
      {"the pressure gauge", 20, {make_gap(320), make_roof(900), make_blowing_vent(jump), make_roof(700), make_gap(420, -60, jump), make_roof(600), make_idle_vent(), make_roof(600), make_blowing_vent(jump), make_roof(900)}},
      {"the gasometer", 25, {make_gap(320, -100), make_roof(900), make_gap(700), make_stack_vent(), make_gap(600, 340, glide), make_roof(2100), make_gap(520, -240, jump), make_roof(1100)}},
      {"the pipe run", 35, {make_gap(320), make_roof(900), make_blowing_vent(jump), make_roof(800), make_idle_vent(), make_roof(150), make_idle_vent(), make_roof(150), make_idle_vent(), make_roof(600), make_blowing_vent(jump), make_roof(500), make_idle_vent(), make_roof(900)}},
      {"full steam", 50, {make_gap(320), make_roof(900), make_blowing_vent(jump), make_roof(950), make_blowing_vent(jump), make_roof(950), make_blowing_vent(jump), make_roof(1250), make_gap(750), make_stack_vent(), make_gap(900, 0, glide), make_roof(2000)}},
      // Fair: a balloon pops under the player, or lifts the player until a press.
      {"up and away", 0, {make_gap(320, -80), make_roof(1100), make_lifting_balloon(1700, 170, 400), make_gap(1700, 220, jump), make_roof(1500)}},
      {"a bunch of balloons", 0, {make_gap(320), make_roof(1100), make_gap(400), make_balloon(600, 0), make_gap(300, 0, jump), make_roof(1400)}},
      {"balloon hop", 0, {make_gap(320), make_roof(1000), make_gap(420), make_balloon(540, 0), make_gap(180), make_balloon(540, 0), make_gap(240, 0, jump), make_roof(1400)}},
      {"the helter-skelter", 10, {make_gap(320, -100), make_roof(900), make_gap(420), make_balloon(480, 20), make_gap(160), make_balloon(460, 100), make_gap(160), make_balloon(460, 180), make_ruby(420), make_gap(160, 240, jump), make_roof(1300)}},
      {"float and glide", 10, {make_gap(320), make_roof(900), make_lifting_balloon(1300, 170, 480), make_gap(1300), make_gap(600), make_ruby(560), make_gap(700, 0), make_roof(1800)}},
      {"pop in time", 15, {make_gap(320), make_roof(900), make_lifting_balloon(2300, 170, 560), make_gap(1100, 0), make_roof(950), make_roof(300), make_airship(520), make_roof(1200)}},
      {"the coconut shy", 20, {make_gap(320), make_roof(900), make_gap(480), make_balloon(420, 0), make_gap(280), make_balloon(420, 0), make_gap(280), make_balloon(420, 0), make_gap(300, 0, jump), make_roof(1200)}},
      {"the big wheel", 25, {make_gap(320), make_roof(900), make_lifting_balloon(1200, 170, 420), make_gap(1500), make_balloon(520, 200), make_gap(260), make_balloon(520, 60), make_gap(300, -40, jump), make_roof(1400)}},
      {"the balloon seller", 30, {make_gap(320), make_roof(900), make_gap(460), make_balloon(440, 0), make_gap(150), make_lifting_balloon(1300, 190, 380), make_gap(1350, 150, jump), make_roof(1300)}},
      {"the high striker", 45, {make_gap(320), make_roof(800), make_gap(520), make_balloon(340, 0), make_gap(360), make_balloon(340, 0), make_gap(1000, -60), make_roof(1500)}},
  };
}

SegmentTable make_mixed_segments() {
  return {
      {"ramp to the stalls", 0, {make_gap(320), make_roof(500), make_slope(700, 170), make_gap(560, -170), make_awning(640, -100), make_gap(220), make_awning(640, -100), make_gap(200, 0, jump), make_roof(900), make_gable(900, 140), make_roof(700)}},
      {"ramp to the crane", 0, {make_gap(320), make_roof(500), make_slope(600, 120), make_cable(1900, 260, 60), make_slope(300, 60), make_gap(1650, -60, jump), make_slope(900, -120), make_roof(1000)}},
      {"ramp to the train", 0, {make_gap(320), make_roof(500), make_slope(800, 190), make_gap(800, -250, jump), make_carriage(1400, 50), make_gap(260, 0, hop), make_carriage(1100, 50), make_gap(340, 0, jump), make_gable(1000, 150), make_roof(800)}},
      {"steaming gables", 0, {make_gap(320), make_roof(400), make_gable(1000, 160), make_roof(450), make_blowing_vent(jump), make_roof(550), make_slope(700, 150), make_gap(850), make_stack_vent(), make_gap(800, -100, glide), make_roof(2200)}},
      {"ramp to the balloon", 0, {make_gap(320), make_roof(500), make_slope(700, 150), make_gap(600), make_balloon(520, 40), make_gap(200), make_balloon(520, 0), make_gap(260, 0, jump), make_slope(1000, -150), make_roof(900)}},
      {"awning to cable", 0, {make_gap(320), make_roof(900), make_gap(330), make_awning(680, -100), make_cable(1900, 190, 80), make_gap(1900, 0, jump), make_roof(1400)}},
      {"awning to train", 0, {make_gap(320), make_roof(900), make_gap(330), make_awning(680, -140), make_gap(240, -60, jump), make_carriage(1600, 40), make_gap(330), make_awning(680, -100), make_gap(200, 60, jump), make_roof(1300)}},
      {"the laundry stall", 0, {make_gap(320), make_roof(900), make_gap(330), make_awning(680, -100), make_gap(700), make_stack_vent(-120), make_gap(700, 120), make_roof(2100)}},
      {"the fairground stall", 0, {make_gap(320), make_roof(900), make_gap(330), make_awning(640, -100), make_gap(140), make_balloon(560, 40), make_gap(260), make_awning(700, -100), make_gap(200, 0, jump), make_roof(1400)}},
      {"cable to train", 0, {make_gap(320), make_roof(900), make_cable(2500, 150, 150), make_roof(400), make_gap(900, -130), make_carriage(2800, 45), make_gap(340, 130, jump), make_roof(1100)}},
      {"cable over steam", 0, {make_gap(320), make_roof(900), make_cable(1400, 140, 240), make_roof(400), make_gap(1650), make_stack_vent(-100), make_gap(900, 60), make_roof(2100)}},
      {"cable to balloon", 0, {make_gap(320), make_roof(900), make_cable(1500, 140, 200), make_roof(400), make_gap(1350), make_balloon(540, 20), make_gap(180), make_balloon(540, 20), make_gap(240, 0, jump), make_roof(1300)}},
      {"the steam train", 0, {make_gap(320), make_roof(800), make_gap(400, -80, jump), make_carriage(1200, 35), make_gap(750), make_stack_vent(), make_gap(900, 0, glide), make_carriage(2100, 50), make_gap(340, 80, jump), make_roof(1000)}},
      {"the excursion", 0, {make_gap(320), make_roof(800), make_gap(400, -80, jump), make_carriage(1200, 35), make_lifting_balloon(1400, 170, 360), make_gap(1450, 0, jump), make_carriage(1800, 50), make_gap(340, 80, jump), make_roof(1000)}},
      {"hot air", 0, {make_gap(320), make_roof(900), make_blowing_vent(jump), make_roof(900), make_gap(440), make_balloon(480, 0), make_gap(600), make_stack_vent(-120), make_gap(700, 100), make_roof(2100)}},
  };
}
// clang-format on

}  // namespace brolly::runner::elements
