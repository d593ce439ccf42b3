#pragma once

#include <cstdint>

namespace brolly::storage {

/// Only unsaved progress makes the player confirm a quit. Settings and which game was opened last are bookkeeping.
enum class WriteKind : std::uint8_t { bookkeeping, progress };

}  // namespace brolly::storage
