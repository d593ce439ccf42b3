#include "games/twenty48/renderer/labels.hpp"

#include <array>
#include <utility>

namespace brolly::twenty48 {

LocalisedText get_direction_label(Direction direction) {
  return std::array{tr("Left"), tr("Right"), tr("Up"), tr("Down")}[std::to_underlying(direction)];
}

LocalisedText get_hint_label(Direction direction) {
  return std::array{tr("Slide left"), tr("Slide right"), tr("Slide up"),
                    tr("Slide down")}[std::to_underlying(direction)];
}

LocalisedText get_grade_label(MoveGrade grade) {
  return std::array{tr("best"), tr("good"), tr("weak"), tr("mistake"), tr("blunder")}[std::to_underlying(grade)];
}

Colour get_grade_colour(MoveGrade grade, const ui::Theme& theme) {
  if (grade == MoveGrade::weak) {
    return theme.is_dark ? ui::kGold : rgb(0x9a6700);
  }
  return grade < MoveGrade::weak ? theme.positive : theme.warning;
}

}  // namespace brolly::twenty48
