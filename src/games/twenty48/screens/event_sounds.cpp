#include "games/twenty48/screens/event_sounds.hpp"

#include <algorithm>
#include <array>

#include "games/api/pentatonic_scale.hpp"

namespace brolly::twenty48 {
namespace {

/// The pitch of a merge rises by one scale degree for each doubling of its tile.
Sound get_move_sound(const MoveResult& move) {
  const Tile merged_tile = move.get_max_merged_tile();
  if (merged_tile == Tile::none) {
    return "twenty48/slide"_sound;
  }
  const int degree = get_exponent(merged_tile) - get_exponent(Tile::four);
  return "twenty48/merge"_sound.transpose(games::get_pentatonic_semitones(degree));
}

}  // namespace

std::optional<Sound> get_event_sound(const Event& event, bool is_fast_autoplay) {
  if (const auto* played = std::get_if<MovePlayed>(&event); played != nullptr && !is_fast_autoplay) {
    return get_move_sound(played->move);
  }
  if (std::holds_alternative<MoveUndone>(event)) {
    return "twenty48/undo"_sound;
  }
  return std::nullopt;
}

Sound get_fanfare_sound(int doubling_count) {
  // The tonic, subdominant and dominant, which are in key with the music.
  constexpr std::array kSemitones{0, 5, 7};
  return "twenty48/fanfare"_sound.transpose(kSemitones[std::min<int>(doubling_count, kSemitones.size() - 1)]);
}

}  // namespace brolly::twenty48
