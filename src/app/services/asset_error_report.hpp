#pragma once

#include <span>

#include "app/services/toast_queue.hpp"
#include "core/asset_error.hpp"

namespace brolly::app {

/// Prints each of `errors` on standard error, and shows one toast for all of them, so that no game is interrupted.
void report_asset_errors(std::span<const AssetError> errors, ToastQueue& toasts);

}  // namespace brolly::app
