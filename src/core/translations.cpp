#include "core/translations.hpp"

#include <algorithm>
#include <iterator>
#include <ranges>

namespace brolly {

std::string_view Translations::Message::get_form(std::size_t plural_index) const {
  auto remaining_forms = std::views::split(forms, '\3') | std::views::drop(plural_index);
  return remaining_forms.empty() ? std::string_view{} : std::string_view{remaining_forms.front()};
}

Translations::Translations(const Locale& locale, std::string_view catalogue) : locale_(&locale) {
  messages_.reserve(static_cast<std::size_t>(std::ranges::count(catalogue, '\1')));
  for (const auto characters : std::views::split(catalogue, '\1')) {
    const std::string_view message{characters};
    // The header of a .po file has an empty id.
    if (const std::size_t id_length = message.find('\2'); id_length > 0 && id_length != std::string_view::npos) {
      messages_.push_back({message.substr(0, id_length), message.substr(id_length + 1)});
    }
  }
  std::ranges::sort(messages_, {}, &Message::id);
}

std::string_view Translations::find_translation(std::string_view message_id, std::size_t plural_index) const {
  const auto found = std::ranges::lower_bound(messages_, message_id, {}, &Message::id);
  return found != messages_.end() && found->id == message_id ? found->get_form(plural_index) : std::string_view{};
}

}  // namespace brolly
