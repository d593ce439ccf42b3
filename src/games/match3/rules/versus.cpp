#include "games/match3/rules/versus.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "core/parsing.hpp"
#include "games/match3/rules/goals.hpp"

namespace brolly::match3 {
namespace {

constexpr std::string_view kFriendId = "friend";
constexpr int kVersusAnimalKindCount = 6;

}  // namespace

AnimalKind get_rival_animal(Skill skill) {
  constexpr std::array kRivalAnimals{AnimalKind::chick, AnimalKind::panda, AnimalKind::owl};
  return kRivalAnimals.at(std::to_underlying(skill));
}

LocalisedText get_rival_name(Skill skill) {
  return std::array{tr("Pip"), tr("Bao"), tr("Hoot")}.at(std::to_underlying(skill));
}

std::string get_opponent_id(std::optional<Skill> rival_skill) {
  return std::string{rival_skill ? get_skill_id(*rival_skill) : kFriendId};
}

std::optional<Skill> parse_opponent_id(std::string_view id) {
  const std::array<std::string_view, 4> ids{kSkillIds[0], kSkillIds[1], kSkillIds[2], kFriendId};
  const auto index = parse_choice(id, ids, "the opponent");
  return index < kSkills.size() ? std::optional{kSkills[index]} : std::nullopt;
}

std::array<AnimalKind, 2> get_player_animals(const VersusState& versus, int player_index) {
  if (player_index == 0) {
    return {AnimalKind::fox, AnimalKind::frog};
  }
  return {versus.rival_skill.transform(get_rival_animal).value_or(AnimalKind::panda), AnimalKind::elephant};
}

AnimalKinds get_versus_animal_kinds(const VersusState& versus) {
  AnimalKinds animal_kinds = get_first_animal_kinds(kVersusAnimalKindCount);
  if (const AnimalKind animal = get_player_animals(versus, 1).front(); !std::ranges::contains(animal_kinds, animal)) {
    animal_kinds.back() = animal;
  }
  return animal_kinds;
}

std::optional<int> find_winner_index(const VersusState& versus) {
  // Only the current player collects, and the winning move does not pass the turn.
  return versus.remaining_counts.at(versus.current_player_index) == 0 ? std::optional{versus.current_player_index}
                                                                      : std::nullopt;
}

bool earns_extra_turn(const Events& events) {
  return std::ranges::any_of(events, [](const Event& event) { return std::holds_alternative<SpecialCreated>(event); });
}

void apply_event(VersusState& versus, const Event& event) {
  if (is_notification(event, NotificationKind::turn_passed)) {
    versus.current_player_index = 1 - versus.current_player_index;
  } else if (std::holds_alternative<CellHit>(event)) {
    int& remaining_count = versus.remaining_counts.at(versus.current_player_index);
    for (const AnimalKind animal : get_player_animals(versus, versus.current_player_index)) {
      remaining_count = std::max(0, remaining_count - get_goal_delta(event, to_goal_kind(animal)));
    }
  }
}

}  // namespace brolly::match3
