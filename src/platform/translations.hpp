#pragma once

#include <string_view>

#include "core/translations.hpp"

namespace brolly::platform {

/// Indexes assets/translations/CODE.po, which is compiled into the program. Returns English for another `code`.
[[nodiscard]] Translations load_translations(std::string_view code);

}  // namespace brolly::platform
