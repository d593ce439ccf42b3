#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "core/localised_text.hpp"

namespace brolly {

/// How well a simulated player plays. Bots, level ratings, rivals and pars all use these three.
enum class Skill : std::uint8_t { casual, regular, expert };

inline constexpr std::array kSkills{Skill::casual, Skill::regular, Skill::expert};
/// The values of `--skill`, in the order of Skill.
inline constexpr std::array<std::string_view, kSkills.size()> kSkillIds{"casual", "regular", "expert"};

[[nodiscard]] constexpr std::string_view get_skill_id(Skill skill) { return kSkillIds.at(std::to_underlying(skill)); }

[[nodiscard]] inline LocalisedText get_skill_title(Skill skill) {
  return std::array{tr("Casual"), tr("Regular"), tr("Expert")}.at(std::to_underlying(skill));
}

}  // namespace brolly
