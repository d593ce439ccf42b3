#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "ui/draw_context.hpp"

namespace brolly::ui {

/// One line of UTF-8 text that is edited at its end. The initial text is selected, so typing replaces it.
class TextField {
 public:
  TextField(std::string_view text, std::size_t max_character_count);

  [[nodiscard]] const std::string& get_text() const { return text_; }
  /// Omits control characters, and characters beyond the limit. Ignores `text` if it is not valid UTF-8.
  void insert_text(std::string_view text);
  void erase_last_character();
  void clear_selection() { is_selected_ = false; }

  void draw(DrawContext& context, Rect rect) const;

 private:
  std::string text_;
  std::size_t max_character_count_;
  bool is_selected_ = false;
};

}  // namespace brolly::ui
