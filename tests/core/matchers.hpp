#pragma once

#include <gmock/gmock.h>

#include <string>

#include "core/input_error.hpp"

namespace brolly::test {

/// Matches a callable that throws an InputError whose message contains `substring`.
inline auto throws_input_error(const std::string& substring) {
  return testing::ThrowsMessage<InputError>(testing::HasSubstr(substring));
}

}  // namespace brolly::test
