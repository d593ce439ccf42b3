#include "platform/translations.hpp"

#include <algorithm>
#include <array>

namespace brolly::platform {
namespace {

/// A .po file as cmake/compile_translations.cmake writes it.
struct Catalogue {
  /// Not a pointer: a search by code would then read a page of each catalogue.
  std::array<char, 6> code;
  std::string_view messages;
};

// The messages are read-only data, which the system loads only when it is read.
#include <catalogues.inc>

}  // namespace

Translations load_translations(std::string_view code) {
  const auto* catalogue =
      std::ranges::find_if(kCatalogues, [&](const Catalogue& candidate) { return candidate.code.data() == code; });
  return catalogue == kCatalogues.end() ? Translations{} : Translations{get_locale(code), catalogue->messages};
}

}  // namespace brolly::platform
