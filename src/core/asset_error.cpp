#include "core/asset_error.hpp"

#include <format>
#include <utility>

namespace brolly {

AssetError::AssetError(std::filesystem::path path, const std::string& message)
    : std::runtime_error(message), path_(std::move(path)) {}

AssetError AssetError::from_cause(const std::filesystem::path& path, const std::string& cause) {
  return {path, std::format("{} is damaged: {}", path.string(), cause)};
}

void AssetErrorLog::add_error(const AssetError& error) {
  const std::scoped_lock lock{mutex_};
  if (failed_paths_.insert(error.get_path()).second) {
    pending_errors_.push_back(error);
  }
}

std::vector<AssetError> AssetErrorLog::drain_errors() {
  const std::scoped_lock lock{mutex_};
  return std::exchange(pending_errors_, {});
}

}  // namespace brolly
