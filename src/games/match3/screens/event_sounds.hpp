#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "core/sound.hpp"
#include "games/api/game_host.hpp"
#include "games/match3/renderer/animation_timeline.hpp"

namespace brolly::match3 {

/// The pitch of a match rises by one scale degree for each cascade step, and for each `combo_count` above 1.
[[nodiscard]] std::optional<Sound> get_event_sound(const TimedEvent& timed_event, int combo_count);

/// Limits the rate of each sound, so that twenty simultaneous hits are not twenty times as loud.
class EventSoundPlayer {
 public:
  explicit EventSoundPlayer(games::GameHost& host) : host_(host) {}

  void play_event_sound(const TimedEvent& timed_event, int combo_count, Duration current_time);

 private:
  games::GameHost& host_;
  std::map<std::string_view, Duration> last_play_times_;
};

}  // namespace brolly::match3
