#include "ui/on_screen_keyboard.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/parsing.hpp"
#include "ui/buttons.hpp"
#include "ui/widgets.hpp"

namespace brolly::ui {
namespace {

constexpr int kKeyColumnCount = 10;
constexpr int kKeyRowCount = 4;
constexpr float kKeyGap = 7;

/// The characters of the keys are in row-major order, separated by spaces.
struct KeyboardLayout {
  std::string_view label;
  std::string_view lower_case;
  std::string_view upper_case;
};

constexpr std::array kKeyboardLayouts{
    KeyboardLayout{"abc", "a b c d e f g h i j k l m n o p q r s t u v w x y z - ' . ! 1 2 3 4 5 6 7 8 9 0",
                   "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z - ' . ! 1 2 3 4 5 6 7 8 9 0"},
    KeyboardLayout{"äé?", "á à â ã ä å æ ç é è ê ë í ì î ï ñ ó ò ô õ ö ø œ ß ú ù û ü ÿ ? , : & + ( ) / * _",
                   "Á À Â Ã Ä Å Æ Ç É È Ê Ë Í Ì Î Ï Ñ Ó Ò Ô Õ Ö Ø Œ ß Ú Ù Û Ü Ÿ ? , : & + ( ) / * _"},
    KeyboardLayout{"абв", "а б в г д е ё ж з и й к л м н о п р с т у ф х ц ч ш щ ъ ы ь э ю я - ' . , ! ? №",
                   "А Б В Г Д Е Ё Ж З И Й К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ъ Ы Ь Э Ю Я - ' . , ! ? №"}};

}  // namespace

void OnScreenKeyboard::draw(DrawContext& context, Rect rect) {
  const Rect command_row = rect.cut_bottom(48, 10);
  context.focus.give_initial_focus_to_next();
  draw_character_keys(context, rect);
  draw_command_keys(context, command_row);
}

void OnScreenKeyboard::draw_character_keys(DrawContext& context, Rect rect) {
  const KeyboardLayout& layout = kKeyboardLayouts.at(layout_index_);
  for (int index = 0;
       const std::string_view character : split_tokens(is_shifted_ ? layout.upper_case : layout.lower_case)) {
    const Rect bounds = rect.get_row(index / kKeyColumnCount, kKeyRowCount, kKeyGap)
                            .get_column(index % kKeyColumnCount, kKeyColumnCount, kKeyGap);
    const auto type_character = [this, character] {
      field_.insert_text(character);
      is_shifted_ = false;
    };
    const ButtonSurface surface = draw_card_button(context, {.bounds = bounds, .on_activate = type_character},
                                                   mix(context.theme.surface, context.theme.inset_surface, 0.6F), 10);
    context.canvas.draw_text(LocalisedText::from_verbatim(std::string{character}), surface.inset(2),
                             {.size = 22, .colour = context.theme.text, .align = TextAlign::centre});
    ++index;
  }
}

void OnScreenKeyboard::draw_command_keys(DrawContext& context, Rect row) {
  const std::size_t next_layout_index = (layout_index_ + 1) % kKeyboardLayouts.size();
  const std::array buttons{
      Button{.label = LocalisedText::from_verbatim(std::string{kKeyboardLayouts.at(next_layout_index).label}),
             .shortcut = Command::undo,
             .on_activate = [this, next_layout_index] { layout_index_ = next_layout_index; }},
      Button{.icon = "shift", .shortcut = Command::redo, .on_activate = [this] { is_shifted_ = !is_shifted_; }},
      Button{.icon = "space", .shortcut = Command::autoplay, .on_activate = [this] { field_.insert_text(" "); }},
      Button{.icon = "backspace",
             .shortcut = Command::hint,
             .on_activate =
                 [this] {
                   field_.erase_last_character();
                   is_shifted_ = field_.get_text().empty();
                 },
             .is_repeatable = true}};
  draw_button_row(context, row, buttons);
}

}  // namespace brolly::ui
