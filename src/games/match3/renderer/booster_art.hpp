#pragma once

#include <span>
#include <string>

#include "core/localised_text.hpp"
#include "games/match3/rules/action.hpp"
#include "ui/draw_context.hpp"

namespace brolly::match3 {

inline constexpr float kBoosterNoteHeight = 48;

/// Returns the name of the booster's icon, for Canvas::draw_svg.
[[nodiscard]] std::string get_booster_svg_name(Booster booster);
[[nodiscard]] LocalisedText get_booster_name(Booster booster);

/// Draws the icons of `boosters` and `text` on a gold strip.
void draw_booster_note(ui::DrawContext& context, Rect rect, std::span<const Booster> boosters,
                       const LocalisedText& text);

}  // namespace brolly::match3
