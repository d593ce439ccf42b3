#include "storage/profile_directory.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <format>
#include <fstream>
#include <functional>
#include <ranges>
#include <set>
#include <stdexcept>
#include <system_error>

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/json_archive.hpp"
#include "core/parsing.hpp"
#include "core/typed_text.hpp"
#include "storage/database_file.hpp"
#include "storage/file_replacement.hpp"

namespace brolly::storage {
namespace {

constexpr std::string_view kProfilesDirectoryName = "profiles";
constexpr std::string_view kSelectionFileName = "selected.txt";
constexpr std::size_t kMaxProfileFileBytes = 4096;

std::string format_profile_id(ProfileId id) { return std::to_string(std::to_underlying(id)); }

ProfileId get_following_id(ProfileId id) { return ProfileId{std::to_underlying(id) + 1}; }

std::optional<ProfileId> parse_profile_id(std::string_view text) {
  constexpr int kMaxId = 1'000'000;
  int id = 0;
  std::from_chars(text.data(), text.data() + text.size(), id);
  return id > 0 && id <= kMaxId && text == std::to_string(id) ? std::optional{ProfileId{id}} : std::nullopt;
}

void visit_profile(JsonArchive archive, Profile& profile) {
  archive["name"].visit_text(profile.name, std::identity{},
                             [](const std::string& name) { return name.empty() ? name : parse_profile_name(name); });
  archive["animal"].visit_text(profile.animal, std::identity{}, [](std::string_view animal) {
    return kProfileAnimals.at(parse_choice(animal, kProfileAnimals, "animal"));
  });
  archive["removed"].visit_bool(profile.is_removed);
}

std::vector<Profile> exclude_removed(std::vector<Profile> profiles) {
  std::erase_if(profiles, std::mem_fn(&Profile::is_removed));
  return profiles;
}

/// Returns the last match. A profile can be renamed to the name of a removed one, and then be removed as well.
std::optional<Profile> find_by_name(const std::vector<Profile>& profiles, std::string_view name) {
  const auto found = std::ranges::find_last(
      profiles, fold_case(name), [](const Profile& profile) { return fold_case(profile.get_title().to_english()); });
  return found.empty() ? std::nullopt : std::optional{found.front()};
}

/// Renames a temporary file over `path`, so that a failed write leaves the previous contents.
void replace_text_file(const std::filesystem::path& path, const std::string& line) {
  std::filesystem::create_directories(path.parent_path());
  const std::filesystem::path temporary_path = std::filesystem::path{path} += ".new";
  if (std::ofstream file{temporary_path, std::ios::binary}; !(file << line << '\n').flush()) {
    throw std::runtime_error(std::format("cannot write {}", temporary_path.string()));
  }
  replace_file(temporary_path, path);
}

}  // namespace

LocalisedText Profile::get_title() const {
  return name.empty() ? tr("Player {}", std::to_underlying(id)) : LocalisedText::from_verbatim(name);
}

std::string parse_profile_name(std::string_view text) {
  const std::string_view name = trim(text);
  if (!is_utf8_text(name) || std::ranges::any_of(name, is_control_byte)) {
    throw InputError(std::format("a profile's name must be one line of UTF-8 text, not {}", quote(name)));
  }
  if (name.empty() || count_characters(name) > kMaxProfileNameLength) {
    throw InputError(std::format("a profile's name must have 1 to {} characters, not {}", kMaxProfileNameLength,
                                 count_characters(name)));
  }
  return std::string{name};
}

std::filesystem::path ProfileDirectory::get_profile_path(ProfileId id) const {
  return data_directory_ / kProfilesDirectoryName / format_profile_id(id) / "profile.json";
}

std::filesystem::path ProfileDirectory::get_save_directory(ProfileId id) const {
  return id == ProfileId::first ? data_directory_ : get_profile_path(id).parent_path();
}

bool ProfileDirectory::has_save(ProfileId id) const {
  return std::filesystem::exists(get_save_directory(id) / kSaveFileName);
}

Profile ProfileDirectory::read_profile(ProfileId id) const {
  Profile defaults{.id = id, .animal = kProfileAnimals.at((std::to_underlying(id) - 1) % kProfileAnimals.size())};
  // Most players have no such file, and an exception would slow their start.
  if (std::error_code ignored; !std::filesystem::exists(get_profile_path(id), ignored)) {
    return defaults;
  }
  try {
    Profile profile = defaults;
    visit_profile(JsonArchive::for_reading(parse_json(read_file(get_profile_path(id), kMaxProfileFileBytes))), profile);
    profile.is_removed &= id != ProfileId::first;
    return profile;
  } catch (const InputError&) {
    return defaults;
  }
}

std::vector<Profile> ProfileDirectory::read_all_profiles() const {
  std::set ids{ProfileId::first};
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator{data_directory_ / kProfilesDirectoryName, ignored}) {
    if (const std::optional<ProfileId> id = parse_profile_id(entry.path().filename().string())) {
      ids.insert(*id);
    }
  }
  return ids | std::views::transform([this](ProfileId id) { return read_profile(id); }) |
         std::ranges::to<std::vector>();
}

std::vector<Profile> ProfileDirectory::list_profiles() const { return exclude_removed(read_all_profiles()); }

std::optional<Profile> ProfileDirectory::find_profile(std::string_view name) const {
  return find_by_name(list_profiles(), name);
}

Profile ProfileDirectory::read_selected_profile(const std::vector<Profile>& profiles) const {
  int id = 0;
  std::ifstream{data_directory_ / kProfilesDirectoryName / kSelectionFileName} >> id;
  const auto selected = std::ranges::find(profiles, ProfileId{id}, &Profile::id);
  return selected == profiles.end() ? profiles.front() : *selected;
}

ProfileId ProfileDirectory::get_next_id() const { return get_following_id(read_all_profiles().back().id); }

std::string_view ProfileDirectory::suggest_animal() const {
  return std::ranges::min(kProfileAnimals, {}, [profiles = list_profiles()](std::string_view animal) {
    return std::ranges::count(profiles, animal, &Profile::animal);
  });
}

Profile ProfileDirectory::add_profile(const std::string& name, std::string_view animal) {
  const std::vector<Profile> profiles = read_all_profiles();
  if (const std::optional<Profile> existing = find_by_name(exclude_removed(profiles), name)) {
    return *existing;
  }
  Profile profile{.id = profiles.back().id, .name = name, .animal = animal};
  if (const std::optional<Profile> removed = find_by_name(profiles, name)) {
    profile.id = removed->id;
  } else {
    // Creating a directory is exclusive, so two processes get different ids.
    std::filesystem::create_directories(data_directory_ / kProfilesDirectoryName);
    for (bool is_created = false; !is_created;) {
      profile.id = get_following_id(profile.id);
      is_created = std::filesystem::create_directory(get_save_directory(profile.id));
    }
  }
  write_profile(profile);
  return profile;
}

void ProfileDirectory::write_profile(const Profile& profile) {
  const Json json = write_json_with([copy = profile](JsonArchive archive) mutable { visit_profile(archive, copy); });
  replace_text_file(get_profile_path(profile.id), dump_json_line(json));
}

void ProfileDirectory::write_selected_id(ProfileId id) {
  std::ofstream{data_directory_ / kProfilesDirectoryName / kSelectionFileName} << format_profile_id(id) << '\n';
}

}  // namespace brolly::storage
