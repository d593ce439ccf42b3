#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace brolly {

using Json = nlohmann::json;

/// Returns `json` as one line. Bytes that are not valid UTF-8, as a player's file may contain, become U+FFFD.
[[nodiscard]] std::string dump_json_line(const Json& json);

/// Throws InputError if `text` is not JSON, is longer than 1 MiB or is nested more than 32 levels deep.
[[nodiscard]] Json parse_json(const std::string& text);

}  // namespace brolly
