#include "games/match3/rules/level_format.hpp"

#include <gmock/gmock.h>

#include "core/input_error.hpp"
#include "games/match3/rules/notation.hpp"

namespace brolly::match3 {
namespace {

TEST(LevelFormatTest, EveryBuiltInLevelRoundTrips) {
  for (int level_number = 1; level_number <= kLevelCount; ++level_number) {
    Level level = load_level(BROLLY_ASSETS, level_number);
    level.metadata.number = 0;
    EXPECT_EQ(parse_level(format_level(level)), level) << level_number;
  }
}

TEST(LevelFormatTest, NameCannotInjectLines) {
  Level level = load_level(BROLLY_ASSETS, 1);
  level.metadata.name = "# a\nhard: yes\rb";
  const LevelMetadata metadata = parse_level(format_level(level)).metadata;
  EXPECT_EQ(metadata.name, "# a hard: yes b");
  EXPECT_FALSE(metadata.is_hard);
}

TEST(LevelFormatTest, TerrainMarksCombineInAnyOrder) {
  EXPECT_EQ(format_cell(parse_cell("a>~#*")), "a*#~>");
  EXPECT_EQ(format_cell(parse_cell("2u9~")), "2~u9");
  EXPECT_EQ(format_cell(parse_cell("vn1")), "vn1");
  for (const char* token : {"_>", "a<>", "au", "au0", "au~", "au12", "au1n2", "m~", "k#", "k*"}) {
    EXPECT_THROW(std::ignore = parse_cell(token), InputError) << token;
  }
}

TEST(LevelFormatTest, InvalidRoutesAreRefusedWithCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {". . .\n. . .\n.u1 . .", "line 3: burrow 1 needs exactly one entrance"},
      {".n2 .n2 .\n. . .\n. . .u2", "burrow 2 needs exactly one entrance"},
      {".n1 . .\n. . .\n.u1 . .", "loop"},
      {".n1 .n2 .\n. . .\n.u2 .u1 .", "loop"},
      {". o .\n. .n1 .\n.u1 . .", "line 4: the egg at row 0, column 1"},
      {"k . .\n. . .\n. . .", "the cub at row 0, column 0 has no route"},
      {"k _ m\n. _ .\n. _ .", "has no route"},
      {"k m .\n. . .\n. . .", "already beside its mother"},
      {". . .\n. . .\n. . .\nhard: very", "line 7: hard"},
  };
  for (const auto& [board, expected_message] : cases) {
    EXPECT_THAT([&] { return parse_level("moves: 9\ngoal: 5 foxes\nboard:\n" + board); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(expected_message)));
  }
}

}  // namespace
}  // namespace brolly::match3
