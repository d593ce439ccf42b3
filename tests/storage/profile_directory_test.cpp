#include "storage/profile_directory.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include "core/input_error.hpp"
#include "support/temp_directory.hpp"

namespace brolly::storage {
namespace {

class ProfileDirectoryTest : public testing::Test {
 public:
  test::TempDirectory directory;
  ProfileDirectory profiles{directory / "data"};
};

TEST_F(ProfileDirectoryTest, FirstProfileIsTheExistingSaveAndNeedsNoFile) {
  EXPECT_THAT(profiles.list_profiles(), testing::ElementsAre(Profile{}));
  EXPECT_EQ(profiles.read_selected_profile(profiles.list_profiles()), Profile{});
  EXPECT_EQ(profiles.find_profile("player 1"), Profile{});
  EXPECT_EQ(profiles.get_save_directory(ProfileId::first), directory / "data");
  EXPECT_FALSE(std::filesystem::exists(directory / "data"));
}

TEST_F(ProfileDirectoryTest, NamesAreNeverPaths) {
  int expected_id = 1;
  for (const std::string name :
       {"../escape", "/", ".", "1", "CON", "a\\b:c", "小明", "Юля", "مريم", "🦊", "{} '\"%s"}) {
    const Profile profile = profiles.add_profile(parse_profile_name(name), "fox");
    EXPECT_EQ(profiles.get_save_directory(profile.id), directory / "data" / "profiles" / std::to_string(++expected_id));
    EXPECT_EQ(profiles.find_profile(name), profile);
    EXPECT_EQ(profile.get_title().to_english(), name);
  }
  EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator{directory.get_path()}), 1);
}

TEST_F(ProfileDirectoryTest, NamesMatchInAnyCaseAndNormalisationForm) {
  const Profile profile = profiles.add_profile("Zoë Юля", "owl");
  for (const char* name : {"ZOË ЮЛЯ", "zoe\u0308 юля", "Ｚｏë\u00a0Юля"}) {
    EXPECT_EQ(profiles.add_profile(name, "fox"), profile) << name;
  }
  EXPECT_EQ(profiles.find_profile("Zoe Юля"), std::nullopt);
}

TEST_F(ProfileDirectoryTest, InvalidNamesAreRefused) {
  EXPECT_EQ(parse_profile_name("\xef\xbb\xbf Ann \r\n"), "Ann");
  EXPECT_EQ(parse_profile_name(std::string(30, 'a')).size(), 30);
  for (const std::string& name : std::vector<std::string>{"", "  ", "a\nb", "\xff", std::string(31, 'a')}) {
    EXPECT_THROW(std::ignore = parse_profile_name(name), InputError) << name;
  }
}

TEST_F(ProfileDirectoryTest, AddingARemovedNameRestoresItsDirectory) {
  Profile profile = profiles.add_profile("Ann", "owl");
  profiles.write_selected_id(profile.id);
  EXPECT_EQ(profiles.read_selected_profile(profiles.list_profiles()), profile);
  profile.is_removed = true;
  profiles.write_profile(profile);
  EXPECT_EQ(profiles.find_profile("Ann"), std::nullopt);
  EXPECT_EQ(profiles.read_selected_profile(profiles.list_profiles()), Profile{});
  EXPECT_NE(profiles.add_profile("Bo", "fox").id, profile.id);
  EXPECT_EQ(profiles.add_profile("ann", "fox").id, profile.id);
}

TEST_F(ProfileDirectoryTest, AddingANameThatWasRemovedTwiceRestoresTheNewerProfile) {
  Profile older = profiles.add_profile("Ann", "owl");
  Profile newer = profiles.add_profile("Bo", "fox");
  newer.name = older.name;
  for (Profile* profile : {&older, &newer}) {
    profile->is_removed = true;
    profiles.write_profile(*profile);
  }
  EXPECT_EQ(profiles.add_profile("Ann", "fox").id, newer.id);
}

TEST_F(ProfileDirectoryTest, DamagedFileLosesOnlyTheNameAndAnimal) {
  const ProfileId id = profiles.add_profile("Ann", "owl").id;
  for (const char* contents : {"", "[]", R"({"name":"Ann","animal":"../logo","removed":false})"}) {
    std::ofstream{profiles.get_save_directory(id) / "profile.json"} << contents;
    EXPECT_THAT(profiles.list_profiles(), testing::ElementsAre(Profile{}, Profile{.id = id, .animal = "fox"}));
  }
}

TEST_F(ProfileDirectoryTest, SuggestedAnimalsDifferUntilAllAreTaken) {
  for (const std::string_view expected : kProfileAnimals | std::views::drop(1)) {
    EXPECT_EQ(profiles.add_profile(std::string{expected}, profiles.suggest_animal()).animal, expected);
  }
}

}  // namespace
}  // namespace brolly::storage
