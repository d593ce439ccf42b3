#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/localised_text.hpp"

namespace brolly::storage {

/// Profiles are numbered in the order of their creation.
enum class ProfileId : int { first = 1 };  // NOLINT(performance-enum-size): it has more values than enumerators

inline constexpr std::size_t kMaxProfileNameLength = 30;
inline constexpr std::array<std::string_view, 7> kProfileAnimals{"panda",  "fox",   "frog",    "owl",
                                                                 "rabbit", "chick", "elephant"};

struct Profile {
  ProfileId id = ProfileId::first;
  /// Empty until the player chooses one.
  std::string name;
  /// An element of kProfileAnimals.
  std::string_view animal = kProfileAnimals.front();
  /// A removed profile is hidden, and keeps its save.
  bool is_removed = false;

  /// Returns `name`, or a default such as "Player 1".
  [[nodiscard]] LocalisedText get_title() const;
  bool operator==(const Profile&) const = default;
};

/// Returns `text` trimmed. Throws InputError if it is empty, too long, or not one line of UTF-8.
[[nodiscard]] std::string parse_profile_name(std::string_view text);

/// The profiles in a data directory. Each has a numbered directory, so a name is never part of a path, and there is no
/// index whose loss could hide a save. add_profile and write_profile throw std::runtime_error on failure.
class ProfileDirectory {
 public:
  explicit ProfileDirectory(std::filesystem::path data_directory) : data_directory_(std::move(data_directory)) {}

  /// The first profile's save is in the data directory itself.
  [[nodiscard]] std::filesystem::path get_save_directory(ProfileId id) const;
  [[nodiscard]] bool has_save(ProfileId id) const;

  /// Returns the profiles that are not removed, in the order of their ids. The first profile always exists.
  [[nodiscard]] std::vector<Profile> list_profiles() const;
  /// Ignores letter case and Unicode normalisation form.
  [[nodiscard]] std::optional<Profile> find_profile(std::string_view name) const;
  /// Returns the element of `profiles` whose id was last passed to write_selected_id, or else the first.
  [[nodiscard]] Profile read_selected_profile(const std::vector<Profile>& profiles) const;
  /// Returns the id that a new profile gets, unless another process adds one first.
  [[nodiscard]] ProfileId get_next_id() const;
  /// Returns the animal that the fewest profiles have.
  [[nodiscard]] std::string_view suggest_animal() const;

  /// Returns the profile with `name`, which is restored if it was removed, and created if there is none.
  Profile add_profile(const std::string& name, std::string_view animal);
  void write_profile(const Profile& profile);
  /// Ignores a failure, so that a full disk does not prevent a switch.
  void write_selected_id(ProfileId id);

 private:
  [[nodiscard]] std::filesystem::path get_profile_path(ProfileId id) const;
  /// A profile whose file is missing or damaged has the default name and animal.
  [[nodiscard]] Profile read_profile(ProfileId id) const;
  [[nodiscard]] std::vector<Profile> read_all_profiles() const;

  std::filesystem::path data_directory_;
};

}  // namespace brolly::storage
