#pragma once

#include <sqlite3.h>

#include <atomic>
#include <cstdint>
#include <map>
#include <mutex>

namespace brolly::test {

/// While it exists, it is SQLite's default VFS, and makes chosen calls of the real one fail.
class FaultyVfs : private sqlite3_vfs {
 public:
  enum class Fault : std::uint8_t { none, read_error, write_error, sync_error, disk_full, no_shared_memory };

  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the base is copied from the real VFS
  FaultyVfs() : sqlite3_vfs{*sqlite3_vfs_find(nullptr)}, real_vfs_(sqlite3_vfs_find(nullptr)) {
    zName = "faulty";
    xOpen = open_file;
    sqlite3_vfs_register(this, 1);
  }
  FaultyVfs(const FaultyVfs&) = delete;
  FaultyVfs& operator=(const FaultyVfs&) = delete;
  ~FaultyVfs() {
    sqlite3_vfs_unregister(this);
    sqlite3_vfs_register(real_vfs_, 1);
  }

  /// Of the calls that `fault` affects, `skip_count` more succeed, and then `failure_count` fail.
  void inject_fault(Fault fault, int skip_count = 0, int failure_count = 1'000'000'000) {
    const std::scoped_lock lock{mutex_};
    fault_ = fault;
    skip_count_ = skip_count;
    failure_count_ = failure_count;
  }

  [[nodiscard]] int get_injected_count() const { return injected_count_; }

 private:
  struct Methods : sqlite3_io_methods {
    const sqlite3_io_methods* real = nullptr;
    FaultyVfs* vfs = nullptr;
  };

  bool should_fail(Fault fault) {
    const std::scoped_lock lock{mutex_};
    const bool is_failure = fault == fault_ && skip_count_-- <= 0 && failure_count_-- > 0;
    injected_count_ += is_failure ? 1 : 0;
    return is_failure;
  }

  static const Methods& get_methods(sqlite3_file* file) { return *static_cast<const Methods*>(file->pMethods); }

  /// Returns `kErrorCode` if `kFault` is due, and otherwise calls the real method.
  template <auto kMethod, Fault kFault, int kErrorCode, typename... Arguments>
  static int call_method(sqlite3_file* file, Arguments... arguments) {
    const Methods& methods = get_methods(file);
    return methods.vfs->should_fail(kFault) ? kErrorCode : (methods.real->*kMethod)(file, arguments...);
  }

  static int write_file(sqlite3_file* file, const void* data, int size, sqlite3_int64 offset) {
    return get_methods(file).vfs->should_fail(Fault::disk_full)
               ? SQLITE_FULL
               : call_method<&sqlite3_io_methods::xWrite, Fault::write_error, SQLITE_IOERR_WRITE>(file, data, size,
                                                                                                  offset);
  }

  static int open_file(sqlite3_vfs* base, const char* name, sqlite3_file* file, int flags, int* output_flags) {
    auto* vfs = static_cast<FaultyVfs*>(base);
    const int result = vfs->real_vfs_->xOpen(vfs->real_vfs_, name, file, flags, output_flags);
    if (file->pMethods != nullptr) {
      const std::scoped_lock lock{vfs->mutex_};
      const auto [entry, is_new] =
          vfs->methods_.try_emplace(file->pMethods, Methods{*file->pMethods, file->pMethods, vfs});
      Methods& methods = entry->second;
      if (is_new) {
        methods.xRead = call_method<&sqlite3_io_methods::xRead, Fault::read_error, SQLITE_IOERR_READ>;
        methods.xSync = call_method<&sqlite3_io_methods::xSync, Fault::sync_error, SQLITE_IOERR_FSYNC>;
        methods.xWrite = write_file;
        if (methods.xShmMap != nullptr) {
          methods.xShmMap = call_method<&sqlite3_io_methods::xShmMap, Fault::no_shared_memory, SQLITE_IOERR_SHMMAP>;
        }
      }
      file->pMethods = &methods;
    }
    return result;
  }

  sqlite3_vfs* real_vfs_;
  std::mutex mutex_;
  std::map<const sqlite3_io_methods*, Methods> methods_;
  Fault fault_ = Fault::none;
  int skip_count_ = 0;
  int failure_count_ = 0;
  std::atomic<int> injected_count_ = 0;
};

}  // namespace brolly::test
