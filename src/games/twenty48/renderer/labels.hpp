#pragma once

#include "core/localised_text.hpp"
#include "games/twenty48/ai/move_evaluation.hpp"
#include "ui/theme.hpp"

namespace brolly::twenty48 {

/// Such as "Left".
[[nodiscard]] LocalisedText get_direction_label(Direction direction);
/// Such as "Slide left".
[[nodiscard]] LocalisedText get_hint_label(Direction direction);
[[nodiscard]] LocalisedText get_grade_label(MoveGrade grade);
/// Returns a colour that is legible as text on `theme.surface`.
[[nodiscard]] Colour get_grade_colour(MoveGrade grade, const ui::Theme& theme);
/// Returns a colour that contrasts with a white arrow, in both themes.
[[nodiscard]] inline Colour get_badge_colour(MoveGrade grade) { return get_grade_colour(grade, ui::kLightTheme); }

}  // namespace brolly::twenty48
