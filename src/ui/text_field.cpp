#include "ui/text_field.hpp"

#include <algorithm>
#include <utility>

#include "core/typed_text.hpp"

namespace brolly::ui {

TextField::TextField(std::string_view text, std::size_t max_character_count)
    : max_character_count_(max_character_count) {
  insert_text(text);
  is_selected_ = !text_.empty();
}

void TextField::insert_text(std::string_view text) {
  if (!is_utf8_text(text)) {
    return;
  }
  if (std::exchange(is_selected_, false)) {
    text_.clear();
  }
  std::size_t character_count = count_characters(text_);
  for (const char byte : text) {
    if (is_control_byte(byte)) {
      continue;
    }
    if (!is_continuation_byte(byte) && ++character_count > max_character_count_) {
      return;
    }
    text_ += byte;
  }
}

void TextField::erase_last_character() {
  const auto last_character = std::ranges::find_last_if_not(text_, is_continuation_byte);
  text_.erase(std::exchange(is_selected_, false) ? text_.begin() : last_character.begin(), text_.end());
}

void TextField::draw(DrawContext& context, Rect rect) const {
  Canvas& canvas = context.canvas;
  canvas.fill_rounded_rect(rect, 12, context.theme.background);
  canvas.stroke_rounded_rect(rect, 12, 2, context.theme.positive);
  const Rect line = rect.inset(16, 11);
  const float width =
      canvas.draw_text(LocalisedText::from_verbatim(text_), line, {.size = 22, .colour = context.theme.text});
  if (is_selected_) {
    canvas.fill_rect({line.x - 2, line.y, width + 4, line.height}, context.theme.positive.scale_alpha(0.25F));
  } else {
    canvas.fill_rect({line.x + width + 1, line.y, 2, line.height}, context.theme.text);
  }
}

}  // namespace brolly::ui
