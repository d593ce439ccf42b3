#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace brolly::app {

/// Returns the code of the supported language that `name` denotes. It is a locale, such as "zh-Hant" or "pt_PT.UTF-8",
/// or a language's name in English or in that language.
[[nodiscard]] std::optional<std::string> find_language_code(std::string_view name);

}  // namespace brolly::app
