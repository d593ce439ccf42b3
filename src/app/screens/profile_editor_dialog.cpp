#include "app/screens/profile_editor_dialog.hpp"

#include <array>
#include <memory>

#include "app/screens/profile_widgets.hpp"
#include "app/screens/text_entry_dialog.hpp"
#include "ui/layout.hpp"

namespace brolly::app {

void prompt_for_profile_name(Navigator& navigator, const std::string& initial_name,
                             std::function<void(const std::string&)> on_accept) {
  navigator.push_screen(std::make_unique<TextEntryDialog>(
      navigator,
      games::TextRequest{tr("Player’s name"), initial_name, storage::kMaxProfileNameLength, std::move(on_accept)}));
}

void ProfileEditorDialog::draw_name_button(ui::DrawContext& context, Rect rect) {
  const auto rename = [this] {
    prompt_for_profile_name(navigator_, profile_.name, [this](const std::string& name) { profile_.name = name; });
  };
  Rect content =
      ui::draw_card_button(context, {.bounds = rect, .on_activate = rename}, context.theme.inset_surface).inset(18, 6);
  ui::draw_icon(context, "pencil", content.cut_right(24, 10), context.theme.muted_text);
  context.canvas.draw_text(profile_.get_title(), content,
                           {.size = 26, .colour = context.theme.text, .weight = ui::FontWeight::heavy});
}

void ProfileEditorDialog::draw_animal_choices(ui::DrawContext& context, Rect area) {
  constexpr int kColumnCount = 4;
  constexpr auto kAnimalCount = static_cast<int>(storage::kProfileAnimals.size());
  for (int index = 0; index < kAnimalCount; ++index) {
    const std::string_view animal = storage::kProfileAnimals.at(index);
    const bool is_selected = animal == profile_.animal;
    Rect cell =
        area.get_row(index / kColumnCount, 2, ui::kGap).get_column(index % kColumnCount, kColumnCount, ui::kGap);
    // The second row is one short, and is centred.
    cell.x += index < kColumnCount ? 0 : (cell.width + ui::kGap) / 2;
    const ui::ButtonSurface surface =
        ui::draw_card_button(context, {.bounds = cell, .on_activate = [this, animal] { profile_.animal = animal; }},
                             is_selected ? ui::kGold : context.theme.inset_surface);
    draw_profile_animal(context, surface.inset(8), animal, is_selected);
  }
}

void ProfileEditorDialog::draw(ui::DrawContext& context) {
  constexpr float kNameHeight = 64;
  constexpr float kAnimalsHeight = 206;
  constexpr float kSectionGap = 24;
  Rect content = ui::begin_dialog(context, {480, kNameHeight + kAnimalsHeight + 2 * kSectionGap + ui::kButtonHeight});
  Rect name_row = content.cut_top(kNameHeight, kSectionGap);
  const Rect remove_rect = remove_button_ ? name_row.cut_right(170, ui::kGap) : Rect{};
  draw_name_button(context, name_row);
  if (remove_button_) {
    ui::draw_button(context, remove_rect, wrap_with_close(navigator_, *remove_button_));
  }
  draw_animal_choices(context, content.cut_top(kAnimalsHeight, kSectionGap));
  const std::array buttons{
      ui::Button{.label = tr("Cancel"), .shortcut = Command::back, .on_activate = make_back_action(navigator_)},
      wrap_with_close(navigator_,
                      {.label = tr("OK"), .on_activate = std::bind_front(on_accept_, profile_), .is_primary = true})};
  ui::draw_button_row(context, content, buttons);
}

}  // namespace brolly::app
