#include "games/runner/rules/style.hpp"

#include <algorithm>

namespace brolly::runner {
namespace {

int get_base_points(Trick trick, int bounce_chain) {
  switch (trick) {
    case Trick::close_shave:
    case Trick::high_route: return 25;
    case Trick::edge_jump:
    case Trick::ramp_jump: return 10;
    case Trick::long_glide:
    case Trick::grab:
    case Trick::steam_lift: return 15;
    case Trick::bounce: return 5 * bounce_chain;
  }
  return 0;
}

}  // namespace

int StyleState::add_trick(Trick trick) {
  if (trick == Trick::bounce) {
    bounce_chain = std::min(bounce_chain + 1, kMaxBounceChain);
  }
  const int points = get_base_points(trick, bounce_chain) * get_multiplier();
  combo_length = std::min(combo_length + 1, kMaxComboLength);
  combo_ticks_left = kComboTimeoutTicks;
  return points;
}

LocalisedText get_trick_title(Trick trick) {
  switch (trick) {
    case Trick::close_shave: return tr("Close shave");
    case Trick::edge_jump: return tr("Last moment");
    case Trick::long_glide: return tr("Long glide");
    case Trick::bounce: return tr("Bounce");
    case Trick::ramp_jump: return tr("Ramp jump");
    case Trick::high_route: return tr("High road");
    case Trick::grab: return tr("Good catch");
    case Trick::steam_lift: return tr("Steam ride");
  }
  return {};
}

}  // namespace brolly::runner
