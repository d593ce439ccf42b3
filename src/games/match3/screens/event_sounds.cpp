#include "games/match3/screens/event_sounds.hpp"

#include <algorithm>

#include "core/overloaded.hpp"
#include "games/api/pentatonic_scale.hpp"

namespace brolly::match3 {
namespace {

constexpr Duration kMinRepeatInterval = 60ms;

using OptionalSound = std::optional<Sound>;

Sound get_blast_sound(BlastPattern pattern) {
  if (pattern == BlastPattern::rainbow || pattern == BlastPattern::whole_board) {
    return "match3/rainbow"_sound;
  }
  const bool is_beam =
      pattern == BlastPattern::row || pattern == BlastPattern::column || pattern == BlastPattern::cross;
  return is_beam ? "match3/striped"_sound : "match3/bomb"_sound;
}

OptionalSound get_hit_sound(const CellHit& hit) {
  if (hit.before.piece.is_caged) {
    return "match3/cage"_sound;
  }
  if (hit.before.piece.is_fixed()) {
    return hit.before.piece.kind == PieceKind::vine ? "match3/vine"_sound : "match3/crate"_sound;
  }
  return hit.after.mud_depth < hit.before.mud_depth ? OptionalSound{"match3/mud"_sound} : std::nullopt;
}

OptionalSound get_notification_sound(NotificationKind kind) {
  switch (kind) {
    case NotificationKind::stage_cleared:
    case NotificationKind::finale_started: return "match3/stage"_sound;
    case NotificationKind::fever_started: return "match3/fever"_sound;
    case NotificationKind::spare_move_converted: return "ui/star"_sound;
    case NotificationKind::extra_turn_earned: return "match3/reward"_sound;
    case NotificationKind::turn_passed: return "match3/turn"_sound;
    case NotificationKind::resigned: break;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Sound> get_event_sound(const TimedEvent& timed_event, int combo_count) {
  return std::visit<OptionalSound>(
      Overloaded{
          [](const PiecesSwapped&) { return "match3/swap"_sound; },
          [&](const MatchFound&) {
            const int degree = timed_event.step_number - 1 + std::max(0, combo_count - 1);
            return ("match3/match"_sound).transpose(games::get_pentatonic_semitones(degree));
          },
          [](const SpecialDetonated& detonation) { return get_blast_sound(detonation.pattern); },
          [](const CellHit& hit) { return get_hit_sound(hit); },
          [](const SpecialCreated&) { return "match3/special_made"_sound; },
          [](const PieceSpawned& spawned) {
            return spawned.spawn_index == 0 ? OptionalSound{"match3/land"_sound} : std::nullopt;
          },
          [](const EggCollected&) { return "match3/egg"_sound; },
          [](const VineSpread&) { return "match3/vine"_sound; },
          [](const BoardShuffled&) { return "match3/shuffle"_sound; },
          [](const BoardReplaced&) { return "match3/shuffle"_sound; },
          [](const StreamFlowed&) { return "match3/stream"_sound; },
          [](const PieceTunnelled&) { return "match3/burrow"_sound; },
          [](const CubMoved&) { return "match3/cub_step"_sound; },
          [](const CubReunited&) { return "match3/reunion"_sound; },
          [](const PieceNetted&) { return "match3/net"_sound; },
          [](const BoosterUsed& used) {
            return used.booster == Booster::extra_moves ? OptionalSound{"match3/reward"_sound} : std::nullopt;
          },
          [](const Notification& notification) { return get_notification_sound(notification.kind); },
          [](const auto&) { return std::nullopt; },
      },
      timed_event.event);
}

void EventSoundPlayer::play_event_sound(const TimedEvent& timed_event, int combo_count, Duration current_time) {
  if (const OptionalSound sound = get_event_sound(timed_event, combo_count)) {
    Duration& last_play_time = last_play_times_.try_emplace(sound->get_name(), kDistantPast).first->second;
    if (current_time - last_play_time >= kMinRepeatInterval) {
      last_play_time = current_time;
      host_.play_sound(*sound);
    }
  }
}

}  // namespace brolly::match3
