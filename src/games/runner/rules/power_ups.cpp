#include "games/runner/rules/power_ups.hpp"

namespace brolly::runner {

LocalisedText get_power_up_title(PowerUp power_up) {
  switch (power_up) {
    case PowerUp::magnet: return tr("Coin magnet");
    case PowerUp::spare_hat: return tr("Spare hat");
    case PowerUp::full_gauge: return tr("Endless glide");
    case PowerUp::flock: return tr("Flock of pigeons");
  }
  return {};
}

}  // namespace brolly::runner
