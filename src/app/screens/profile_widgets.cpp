#include "app/screens/profile_widgets.hpp"

#include <format>
#include <utility>

#include "ui/widgets.hpp"

namespace brolly::app {

void draw_profile_animal(ui::DrawContext& context, Rect rect, std::string_view animal, bool is_happy) {
  context.canvas.draw_svg(std::format("match3/animals/{}_{}", animal, is_happy ? "happy" : "calm"), rect);
}

void draw_profile_button(ui::DrawContext& context, Rect rect, const ProfileSession& profiles,
                         std::function<void()> on_activate) {
  const ui::ButtonSurface surface =
      ui::draw_card_button(context, {.bounds = rect, .on_activate = std::move(on_activate), .shortcut = Command::pause},
                           context.theme.surface, rect.height / 2);
  const storage::Profile& profile = profiles.get_profile();
  if (profile == storage::Profile{} && !profiles.has_other_profiles()) {
    ui::draw_icon(context, "person", surface.clamp_size(24, 24), context.theme.text);
  } else {
    draw_profile_animal(context, surface.inset(5), profile.animal, false);
  }
}

}  // namespace brolly::app
