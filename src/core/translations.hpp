#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "core/locale.hpp"

namespace brolly {

/// Ends the context at the start of a message id, as in gettext.
inline constexpr char kContextSeparator = '\4';

/// One language's locale, and an index of its message catalogue.
class Translations {
 public:
  struct Message {
    /// The English text, or its singular.
    std::string_view id;
    /// The plural forms of the translation, separated by '\3'.
    std::string_view forms;

    /// Returns an empty view if there is no such form.
    [[nodiscard]] std::string_view get_form(std::size_t plural_index) const;
  };

  /// English.
  Translations() = default;
  /// Each message in `catalogue` is '\1', its id, '\2' and its forms. The text is not copied, and must outlive this.
  Translations(const Locale& locale, std::string_view catalogue);

  [[nodiscard]] const Locale& get_locale() const { return *locale_; }
  [[nodiscard]] std::span<const Message> get_messages() const { return messages_; }
  /// Returns an empty view if there is no translation.
  [[nodiscard]] std::string_view find_translation(std::string_view message_id, std::size_t plural_index) const;

 private:
  const Locale* locale_ = &get_locales().front();
  /// Sorted by id.
  std::vector<Message> messages_;
};

}  // namespace brolly
