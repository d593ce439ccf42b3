#include "core/json.hpp"

#include <nlohmann/json.hpp>

#include <cstddef>
#include <format>

#include "core/input_error.hpp"

namespace brolly {

std::string dump_json_line(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json parse_json(const std::string& text) {
  constexpr std::size_t kMaxByteCount = 1 << 20;
  // Copying a Json value recurses, so its depth needs a limit too.
  static constexpr int kMaxDepth = 32;
  if (text.size() > kMaxByteCount) {
    throw InputError(std::format("the JSON has {} bytes; the limit is {}", text.size(), kMaxByteCount));
  }
  try {
    return Json::parse(text, [](int depth, Json::parse_event_t, Json&) {
      return depth <= kMaxDepth ? true : throw InputError(std::format("the JSON is nested over {} deep", kMaxDepth));
    });
  } catch (const Json::exception& error) {
    throw InputError(error.what());
  }
}

}  // namespace brolly
