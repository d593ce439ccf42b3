#include <gmock/gmock.h>
#include <pwd.h>
#include <unistd.h>

#include <filesystem>
#include <sstream>

#include "cli/arguments.hpp"
#include "core/input_error.hpp"
#include "platform/system.hpp"
#include "support/process.hpp"

namespace brolly::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class TypedArgumentsTest : public testing::Test {
 public:
  std::optional<cli::Arguments> parse_arguments(const Arguments& arguments) {
    output.str({});
    return cli::parse_arguments(arguments, registry, output);
  }

  games::GameRegistry registry = games::make_game_registry(BROLLY_ASSETS);
  std::ostringstream output;
};

TEST_F(TypedArgumentsTest, SizeMayNameBothSides) {
  for (const char* size : {"5", "5x5", "5 X 5", "5×5", "5*5", "５ｘ５"}) {
    EXPECT_EQ(parse_arguments({"2048", "--size", size})->launch.config->size, 5) << size;
  }
}

TEST_F(TypedArgumentsTest, SizeAndLevelErrorsNameTheRealRange) {
  for (const char* size : {"0", "9", "9x9", "4x5", "big", "5x5x5", ""}) {
    EXPECT_THAT([&] { parse_arguments({"2048", "--size", size}); }, ThrowsMessage<InputError>(HasSubstr("3 to 8")));
  }
  EXPECT_THAT([&] { parse_arguments({"match3", "--level", "ten"}); }, ThrowsMessage<InputError>(HasSubstr("1 to 90")));
}

TEST_F(TypedArgumentsTest, NumbersMayHaveThousandsSeparatorsAndFullWidthDigits) {
  EXPECT_EQ(parse_arguments({"bot", "２０４８", "--games", "20,000"})->game_count, 20'000);
  EXPECT_EQ(parse_arguments({"2048", "--date", "２０２７－０１－０２"})->launch.config->date, parse_date("2027-01-02"));
  EXPECT_THROW(parse_arguments({"bot", "2048", "--games", "2,00"}), InputError);
}

TEST_F(TypedArgumentsTest, HelpIsAlsoACommand) {
  for (const auto& [typed, expected] : {std::pair<Arguments, Arguments>{{"help"}, {"--help"}},
                                        {{"Help", "2048"}, {"--help"}},
                                        {{"help", "bot"}, {"bot", "--help"}},
                                        {{"bot", "help"}, {"bot", "--help"}}}) {
    parse_arguments(expected);
    const std::string expected_output = output.str();
    EXPECT_FALSE(parse_arguments(typed));
    EXPECT_EQ(output.str(), expected_output);
  }
}

TEST_F(TypedArgumentsTest, TildeInAPathIsTheHomeDirectory) {
  EXPECT_EQ(parse_arguments({"--data-dir=~/saves"})->data_directory, platform::get_home_directory() / "saves");
  EXPECT_EQ(parse_arguments({"--data-dir=a/~/b"})->data_directory, "a/~/b");
  EXPECT_THAT([&] { parse_arguments({"--data-dir=~no such user/saves"}); },
              ThrowsMessage<InputError>(HasSubstr("no user")));
}

TEST(HomeDirectoryTest, LevelFileIsFoundBelowHome) {
  EXPECT_THAT(capture_output({"env", std::string{"HOME="} + BROLLY_ASSETS, BROLLY_PROGRAM, "sim", "match3",
                              "--level-file=~/match3/levels/35.txt"}),
              HasSubstr("Muddy Nest"));
}

TEST(HomeDirectoryTest, UnsetOrRelativeHomeIsReplacedByTheAccountEntry) {
  const passwd* account = getpwuid(getuid());  // NOLINT(concurrency-mt-unsafe): the test has one thread
  const std::string expected_message =
      account != nullptr ? std::format("cannot read {}/no such level", account->pw_dir) : "no home directory";
  for (const char* home_setting : {"--unset=HOME", "HOME=", "HOME=relative"}) {
    Process process{{"env", home_setting, BROLLY_PROGRAM, "sim", "match3", "--level-file=~/no such level"}};
    EXPECT_NE(process.wait_for_exit(), 0);
    EXPECT_THAT(process.read_stderr(), HasSubstr(expected_message));
  }
}

}  // namespace
}  // namespace brolly::test
