#include "app/services/asset_error_report.hpp"

#include <iostream>

namespace brolly::app {

void report_asset_errors(std::span<const AssetError> errors, ToastQueue& toasts) {
  if (errors.empty()) {
    return;
  }
  // Not std::println, which throws if the terminal has been closed.
  for (const AssetError& error : errors) {
    std::cerr << "brolly: " << error.what() << '\n';
  }
  const auto file_name = LocalisedText::from_verbatim(errors.front().get_path().filename().string());
  toasts.show_toast(errors.size() == 1 ? tr("Missing or damaged: {}", file_name)
                                       : tr("Missing or damaged: {} and {} more", file_name, errors.size() - 1));
}

}  // namespace brolly::app
