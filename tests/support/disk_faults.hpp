#pragma once

#include <linux/capability.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <utility>

namespace brolly::test {

/// Makes every write to a file fail during its lifetime, as on a full disk, by setting RLIMIT_FSIZE to 0.
class FullDisk {
 public:
  FullDisk() : original_signal_handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &original_limit_);
    const rlimit zero_limit{0, original_limit_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &zero_limit);
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &original_limit_);
    std::signal(SIGXFSZ, original_signal_handler_);
  }

 private:
  void (*original_signal_handler_)(int);
  rlimit original_limit_{};
};

/// Makes `directory` and its files read-only during its lifetime. It drops CAP_DAC_OVERRIDE in the calling thread, and
/// so in the threads that it starts, so that this also applies to root.
class ReadOnlyDirectory {
 public:
  explicit ReadOnlyDirectory(std::filesystem::path directory) : directory_(std::move(directory)) {
    syscall(SYS_capget, &capability_header_, capabilities_.data());
    auto reduced_capabilities = capabilities_;
    reduced_capabilities[0].effective &= ~(1U << CAP_DAC_OVERRIDE);
    syscall(SYS_capset, &capability_header_, reduced_capabilities.data());
    set_write_permission(std::filesystem::perm_options::remove);
  }
  ReadOnlyDirectory(const ReadOnlyDirectory&) = delete;
  ReadOnlyDirectory& operator=(const ReadOnlyDirectory&) = delete;
  ~ReadOnlyDirectory() {
    syscall(SYS_capset, &capability_header_, capabilities_.data());
    set_write_permission(std::filesystem::perm_options::add);
  }

 private:
  void set_write_permission(std::filesystem::perm_options options) {
    std::error_code ignored_error;
    for (const auto& file : std::filesystem::directory_iterator{directory_, ignored_error}) {
      permissions(file, std::filesystem::perms::owner_write, options, ignored_error);
    }
    permissions(directory_, std::filesystem::perms::owner_write, options, ignored_error);
  }

  std::filesystem::path directory_;
  __user_cap_header_struct capability_header_{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> capabilities_{};
};

}  // namespace brolly::test
