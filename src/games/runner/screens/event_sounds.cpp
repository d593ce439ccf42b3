#include "games/runner/screens/event_sounds.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/api/pentatonic_scale.hpp"
#include "games/runner/renderer/crash_renderer.hpp"

namespace brolly::runner {
namespace {

struct DistrictSounds {
  Sound music;
  Sound entry;
};

const DistrictSounds& get_district_sounds(District district) {
  static constexpr std::array<DistrictSounds, kDistrictCount> kSounds{
      {{"runner/music"_sound, "runner/enter_old_town"_sound},
       {"runner/music_market"_sound, "runner/enter_market"_sound},
       {"runner/music_docks"_sound, "runner/enter_docks"_sound},
       {"runner/music_railway"_sound, "runner/enter_railway"_sound},
       {"runner/music_factories"_sound, "runner/enter_factories"_sound},
       {"runner/music_fair"_sound, "runner/enter_fair"_sound}}};
  return kSounds.at(std::to_underlying(district));
}

}  // namespace

games::MusicCue get_district_music(const GameState& state) {
  // The volume changes in steps of 10%, and never reaches 0, which would stop the track.
  constexpr Length kFadeStepDistance = metres(1);
  const Length distance = state.course.zones.back().start_x - state.x;
  const Length step_count =
      distance > 0 && !state.is_over() ? std::min<Length>(1 + distance / kFadeStepDistance, 10) : 10;
  return {get_district_sounds(state.get_district()).music, 10 * static_cast<int>(step_count)};
}

std::optional<Sound> get_event_sound(const Event& event, const GameState& state) {
  using games::get_pentatonic_semitones;
  const int multiplier = state.get_coin_multiplier();
  // The pitch rises with every second coin, and starts one degree higher at each multiplier level.
  const int coin_degree = multiplier - 1 + state.coin_streak % kCoinsPerMultiplierLevel / 2;
  switch (event.kind) {
    case EventKind::jumped: return "runner/jump"_sound;
    case EventKind::landed: return "runner/land"_sound;
    case EventKind::umbrella_opened: return "runner/umbrella_open"_sound;
    case EventKind::umbrella_closed: return "runner/umbrella_close"_sound;
    case EventKind::updraught_entered: return "runner/updraught"_sound;
    case EventKind::coin_collected: return "runner/coin"_sound.transpose(get_pentatonic_semitones(coin_degree));
    case EventKind::ruby_collected: return "ui/star"_sound.transpose(get_pentatonic_semitones(multiplier));
    case EventKind::multiplier_increased:
      return "runner/chain"_sound.transpose(get_pentatonic_semitones(multiplier - 1));
    case EventKind::multiplier_reset: return "runner/chain_lost"_sound;
    case EventKind::roof_crumbled: return "runner/crumble"_sound;
    case EventKind::pigeons_scattered: return "runner/birds"_sound;
    case EventKind::respawned: return state.mode == Mode::zen ? "runner/updraught"_sound : "runner/crash"_sound;
    case EventKind::died: return has_fallen(state) ? "runner/fall"_sound : "runner/crash"_sound;
    case EventKind::finished: return "runner/finish"_sound;
    case EventKind::district_entered: return get_district_sounds(state.get_district()).entry;
    case EventKind::awning_bounced:
      return "runner/bounce"_sound.transpose(get_pentatonic_semitones(state.style.bounce_chain));
    case EventKind::bounce_boosted: return "runner/boost"_sound;
    case EventKind::balloon_popped: return "runner/pop"_sound;
    case EventKind::balloon_grabbed: return "runner/balloon"_sound;
    case EventKind::cable_grabbed: return "runner/cable"_sound;
    case EventKind::cable_released: return "runner/cable_release"_sound;
    case EventKind::carriage_boarded: return "runner/carriage"_sound;
    case EventKind::steam_entered: return "runner/steam"_sound;
    case EventKind::trick_scored:
      return "runner/trick"_sound.transpose(get_pentatonic_semitones(state.style.get_multiplier() - 1));
    case EventKind::combo_ended: return "runner/expire"_sound;
    case EventKind::power_up_collected: return "runner/power_up"_sound;
    case EventKind::power_up_ended:
      return event.power_up == PowerUp::flock ? "runner/birds"_sound : "runner/expire"_sound.transpose(7);
    default: return std::nullopt;
  }
}

}  // namespace brolly::runner
