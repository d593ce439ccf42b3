#include "games/match3/screens/tutorial.hpp"

#include "games/match3/renderer/booster_bar.hpp"
#include "games/match3/renderer/tutorial_renderer.hpp"
#include "games/match3/renderer/versus_renderer.hpp"
#include "games/match3/rules/state.hpp"

namespace brolly::match3 {
namespace {

LocalisedText get_swap_text(const ui::DrawContext& context) {
  if (is_pointer(context.device)) {
    return tr("Drag an animal onto its neighbour, or choose one and then the other. Three or more in a line go home.");
  }
  return tr("Move the cursor, pick an animal up with {}, then press a direction. Three or more in a line go home.",
            context.get_key_label(Command::primary_action));
}

LocalisedText get_boosters_text(const ui::DrawContext& context) {
  if (is_pointer(context.device)) {
    return tr(
        "Playing earns boosters. Choose one beside the board: it costs no move, but the level then gives one star.");
  }
  return tr("Playing earns boosters. {} chooses one: it costs no move, but the level then gives one star.",
            context.get_key_label(get_booster_command(context.device)));
}

}  // namespace

std::vector<games::TutorialPage> make_tutorial_pages() {
  return {
      {tr("Swap to match"), get_swap_text, draw_swap_illustration},
      {tr("Make specials"),
       games::make_static_text(
           tr("Four in a line make a striped animal, an L or a T makes a bomb, and five in a line make a rainbow.")),
       draw_specials_illustration},
      {tr("Set them off"),
       games::make_static_text(
           tr("Match a special to fire it, or swap a rainbow with any animal. Swap two specials together for the "
              "biggest blasts.")),
       draw_special_pair_illustration},
      {tr("Mud and eggs"),
       games::make_static_text(
           tr("Match on top of mud to wash it away. Clear a path under an egg to bring it to the bottom.")),
       draw_mud_and_egg_illustration},
      {tr("Crates, cages and vines"),
       games::make_static_text(
           tr("Match beside crates and vines, and match a caged animal to free it. Vines spread after any move that "
              "cuts none.")),
       draw_obstacles_illustration},
      {tr("Streams and burrows"),
       games::make_static_text(
           tr("A stream carries its animals one cell along after each move. What falls into a burrow "
              "drops out of the one with the same number.")),
       draw_stream_and_burrow_illustration},
      {tr("Lost cubs"),
       games::make_static_text(
           tr("Clear the animals between a cub and its mother, and it walks through the gap. The paw "
              "prints show the way.")),
       draw_cub_illustration},
      {tr("Boosters"), get_boosters_text, draw_boosters_illustration},
      {tr("Versus"), games::make_static_text(get_versus_rules_text()), draw_versus_illustration},
      {tr("Beat the clock"),
       games::make_static_text(tr_count("In Blitz, {} match starts a fever: double points, and every swap explodes.",
                                        "In Blitz, {} matches, each within two seconds of the last, start a fever: "
                                        "double points, and every swap explodes.",
                                        kFeverComboCount)),
       draw_fever_illustration},
  };
}

}  // namespace brolly::match3
