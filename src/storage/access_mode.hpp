#pragma once

#include <cstdint>

namespace brolly::storage {

/// With read_only, no file is created or changed.
enum class AccessMode : std::uint8_t { read_write, read_only };

}  // namespace brolly::storage
