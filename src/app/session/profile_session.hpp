#pragma once

#include <cstddef>
#include <filesystem>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "storage/profile_directory.hpp"
#include "storage/store.hpp"

namespace brolly::app {

/// The open profile and its save. It outlives each App, which serves one profile.
class ProfileSession {
 public:
  /// Opens the profile with `name`, which is created if there is none. Without `name`, opens the last selected one.
  ProfileSession(const std::filesystem::path& data_directory, const std::optional<std::string>& name);

  [[nodiscard]] storage::Store& get_store() { return *store_; }
  [[nodiscard]] storage::ProfileDirectory& get_directory() { return directory_; }
  [[nodiscard]] const storage::Profile& get_profile() const { return profile_; }
  /// Returns whether there were other profiles when this one was opened.
  [[nodiscard]] bool has_other_profiles() const { return has_other_profiles_; }

  /// Stores a change to any profile. Throws std::runtime_error on failure.
  void update_profile(const storage::Profile& profile);

  /// Asks AppHost to replace the App with one for `profile`. `is_new` makes it inherit the current settings.
  struct SwitchRequest {
    storage::Profile profile;
    bool is_new = false;
  };
  void request_switch(SwitchRequest request) { switch_request_ = std::move(request); }
  [[nodiscard]] std::optional<SwitchRequest> take_switch_request() { return std::exchange(switch_request_, {}); }

  /// Closes the current store, to which no reference may remain, and opens `profile` now and at later starts.
  void select_profile(const storage::Profile& profile);

 private:
  void open_profile(const storage::Profile& profile, std::size_t profile_count);

  storage::ProfileDirectory directory_;
  storage::Profile profile_;
  bool has_other_profiles_ = false;
  std::unique_ptr<storage::Store> store_;
  /// The previous store takes its final snapshot on another thread.
  std::future<void> store_closing_;
  std::optional<SwitchRequest> switch_request_;
};

}  // namespace brolly::app
