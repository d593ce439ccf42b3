#include "app/session/profile_session.hpp"

#include <vector>

namespace brolly::app {

ProfileSession::ProfileSession(const std::filesystem::path& data_directory, const std::optional<std::string>& name)
    : directory_(data_directory) {
  if (name) {
    const storage::Profile profile = directory_.add_profile(*name, directory_.suggest_animal());
    open_profile(profile, directory_.list_profiles().size());
  } else {
    const std::vector<storage::Profile> profiles = directory_.list_profiles();
    open_profile(directory_.read_selected_profile(profiles), profiles.size());
  }
}

void ProfileSession::update_profile(const storage::Profile& profile) {
  directory_.write_profile(profile);
  if (profile.id == profile_.id) {
    profile_ = profile;
  }
}

void ProfileSession::select_profile(const storage::Profile& profile) {
  directory_.write_selected_id(profile.id);
  // This waits for an earlier store, which may be that of `profile`.
  store_closing_ = std::async(std::launch::async, [store = std::move(store_)]() mutable { store.reset(); });
  open_profile(profile, directory_.list_profiles().size());
}

void ProfileSession::open_profile(const storage::Profile& profile, std::size_t profile_count) {
  has_other_profiles_ = profile_count > 1;
  profile_ = profile;
  store_ = std::make_unique<storage::Store>(directory_.get_save_directory(profile.id), storage::AccessMode::read_write);
}

}  // namespace brolly::app
