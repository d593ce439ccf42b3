#pragma once

#include <cstdint>

namespace brolly::storage {

/// The primary key of table `games`.
enum class SavedGameId : std::int64_t {};

}  // namespace brolly::storage
