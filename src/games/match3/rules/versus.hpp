#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/localised_text.hpp"
#include "core/skill.hpp"
#include "games/match3/rules/event.hpp"

namespace brolly::match3 {

inline constexpr int kVersusPlayerCount = 2;
/// The number of its own animals that a player must collect.
inline constexpr int kVersusTargetCount = 50;
/// The animals with which player 1 starts, to offset the advantage of the first move.
inline constexpr int kSecondPlayerBonusCount = 3;

struct VersusState {
  /// The skill of the bot that is player 1. Empty if player 1 is a second person.
  std::optional<Skill> rival_skill;
  int current_player_index = 0;
  /// The number of animals that each player has yet to collect.
  std::array<int, kVersusPlayerCount> remaining_counts{kVersusTargetCount,
                                                       kVersusTargetCount - kSecondPlayerBonusCount};

  bool operator==(const VersusState&) const = default;
};

[[nodiscard]] AnimalKind get_rival_animal(Skill skill);
[[nodiscard]] LocalisedText get_rival_name(Skill skill);

/// Returns the skill's id, or "friend" if `rival_skill` is empty.
[[nodiscard]] std::string get_opponent_id(std::optional<Skill> rival_skill);
/// The inverse of get_opponent_id. Throws InputError.
[[nodiscard]] std::optional<Skill> parse_opponent_id(std::string_view id);

/// Returns the kinds that the player collects.
[[nodiscard]] std::array<AnimalKind, 2> get_player_animals(const VersusState& versus, int player_index);
/// Returns the kinds on the board: two for each player, and two that neither collects.
[[nodiscard]] AnimalKinds get_versus_animal_kinds(const VersusState& versus);

[[nodiscard]] std::optional<int> find_winner_index(const VersusState& versus);

/// Whether the move with `events` created a special, by its swap or in its cascade.
[[nodiscard]] bool earns_extra_turn(const Events& events);

/// Counts an animal of the current player that `event` clears, or passes the turn.
void apply_event(VersusState& versus, const Event& event);

}  // namespace brolly::match3
