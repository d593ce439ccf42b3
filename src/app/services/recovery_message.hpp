#pragma once

#include <chrono>

#include "app/services/dialog_content.hpp"
#include "storage/save_error.hpp"

namespace brolly::app {

/// Says what was restored and what is missing after an `error` of kind `corrupt` or `missing`.
[[nodiscard]] DialogContent make_recovery_message(const storage::SaveError& error, std::chrono::seconds utc_offset);

}  // namespace brolly::app
