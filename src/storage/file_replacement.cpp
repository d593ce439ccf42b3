#include "storage/file_replacement.hpp"

#include <chrono>
#include <system_error>
#include <thread>

namespace brolly::storage {

// Windows does not replace a read-only file, and neither renames nor replaces an open one. Virus scanners, indexers and
// synchronisation programs open each new file briefly.
void replace_file(const std::filesystem::path& source, const std::filesystem::path& destination) {
  namespace fs = std::filesystem;
  constexpr std::chrono::milliseconds kMaxRetryDelay{512};
  for (std::chrono::milliseconds retry_delay{1};; retry_delay *= 2) {
    std::error_code error;
    fs::rename(source, destination, error);
    if (!error) {
      return;
    }
    // libstdc++ reports a sharing violation as io_error.
    if ((error != std::errc::permission_denied && error != std::errc::io_error) || retry_delay > kMaxRetryDelay) {
      throw fs::filesystem_error{"cannot rename", source, destination, error};
    }
    fs::permissions(destination, fs::perms::owner_write, fs::perm_options::add, error);
    std::this_thread::sleep_for(retry_delay);
  }
}

}  // namespace brolly::storage
