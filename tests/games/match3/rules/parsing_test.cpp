#include <gmock/gmock.h>

#include "core/input_error.hpp"
#include "games/match3/test_boards.hpp"

namespace brolly::match3 {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr std::string_view kLevelText =
    "# A comment\nname: Test\ntip: A tip: with a colon\nmoves: 12\nanimals: fox chick panda owl\n"
    "goal: 5 owls, mud, 2 eggs\nstars: 100 200\nboard:\n. o . _\n.~ a- .# 2\n. . @ v~~\n";

TEST(LevelParsingTest, ReadsEveryField) {
  const Level level = parse_level(kLevelText);
  EXPECT_EQ(level.metadata, (LevelMetadata{0, "Test", "A tip: with a colon", {100, 200}}));
  EXPECT_EQ(level.move_limit, 12);
  EXPECT_EQ(level.animal_kinds, (AnimalKinds{AnimalKind::fox, AnimalKind::chick, AnimalKind::panda, AnimalKind::owl}));
  EXPECT_THAT(level.goals,
              testing::ElementsAre(Goal{GoalKind::owl, 5}, Goal{GoalKind::mud, 2}, Goal{GoalKind::egg, 2}));
  EXPECT_EQ(format_board(level.layout), ".,o,.,_/.~,a-,.#,2/.,.,@,v~~");
}

TEST(LevelParsingTest, IgnoresCaseWhitespaceOrderAndByteOrderMark) {
  EXPECT_EQ(parse_level("\xEF\xBB\xBF\r\n BOARD :\r\n.\tO\t.\t_\r\n\r\n.~, A-, .#, 2 \r\n. . @ V~~\r\nName:Test\r\n"
                        "Tip: A tip: with\u00A0a colon\r\nMoves :\u00A012\r\nAnimals: Foxes, Chicks, Pandas, Owls\r\n"
                        "Goals: 5 Owl, all mud, 2 EGGS,\r\nStars: 100, 200"),
            parse_level(kLevelText));
}

Level parse_edited_level(std::string_view original, std::string_view replacement) {
  std::string text{kLevelText};
  return parse_level(text.replace(text.find(original), original.size(), replacement));
}

TEST(LevelParsingTest, ReadsFullWidthSyntaxAndKeepsThePunctuationOfText) {
  const Level level = parse_level(
      "＃ A comment\nname：\u3000狐狸，快跑！\ntip: 提示：１\nｍｏｖｅｓ：１２\nanimals：fox、chick、panda，owl\n"
      "goal：５\u3000owls，mud，2 eggs\nstars：１００，\u3000２００\nboard：\n. o . ＿\n.～ a－ .＃ ２\n. . ＠ v~~\n");
  Level expected = parse_level(kLevelText);
  expected.metadata.name = "狐狸，快跑！";
  expected.metadata.tip = "提示：１";
  EXPECT_EQ(level, expected);
}

TEST(LevelParsingTest, StarScoresMayHaveThousandsSeparators) {
  for (const char* scores : {"4,000 6,000", "4000,6000", "4,000, 6,000", "4,000,6,000", "4000, 6,000"}) {
    EXPECT_EQ(parse_edited_level("100 200", scores).metadata.star_scores, (StarScores{4000, 6000})) << scores;
  }
  EXPECT_EQ(parse_edited_level("100 200", "400, 600").metadata.star_scores, (StarScores{400, 600}));
}

TEST(LevelParsingTest, NameLimitCountsCharacters) {
  std::string name;
  for (std::size_t index = 0; index < kMaxLevelNameCharacters; ++index) {
    name += "狐";
  }
  EXPECT_EQ(parse_edited_level("Test", name).metadata.name, name);
  EXPECT_THAT([&] { return parse_edited_level("Test", name + "狸"); },
              ThrowsMessage<InputError>(HasSubstr("60 characters")));
}

TEST(LevelParsingTest, IgnoresCommentsAmongBoardRows) {
  for (const std::string comment : {"# . . . .", "#the row of cages", "# a row below", "#", "########"}) {
    EXPECT_EQ(parse_edited_level(". . @", comment + "\n. . @"), parse_level(kLevelText)) << comment;
  }
}

TEST(LevelParsingTest, ErrorNamesLineAndCause) {
  struct TestCase {
    std::string original;
    std::string replacement;
    std::string expected_message;
  };
  const std::vector<TestCase> test_cases{
      {"moves: 12", "moves: lots", "line 4: moves must be"},
      {"moves: 12", "mvoes: 12", "line 4: \"mvoes\" is none of"},
      {"moves: 12", "moves 12", "line 4: expected a line such as"},
      {"moves: 12", "", "ends without a \"moves:\" line"},
      {"stars: 100 200", "moves: 3", "line 7: \"moves:\" is already on line 4"},
      {"100 200", "200 100", "line 7: the third star's score"},
      {"100 200", "4,500", "line 7: \"4,500\" is ambiguous"},
      {". . @", "#. . . .\n. . @", "line 11: this may be a row or a comment"},
      {". . @", "# . . .\n. . @", "line 11: this may be a row or a comment"},
      {". o . _", "#a . . .\n. o . _", "line 9: this may be a row or a comment"},
      {"Test", "T\xE9st", "line 2: this is not UTF-8"},
      {"panda owl", "panda", "line 5: name at least 4"},
      {"panda owl", "panda yak", "line 5: \"yak\" is none of"},
      {"5 owls", "5 frogs", "line 6: the goal is \"5 frogs\", but they are not among"},
      {"5 owls", "owls", "line 6: the number to collect"},
      {". o . _", ". . . _", "line 6: the goal is \"2 eggs\", but the board has none"},
      {". . @", ". . z", "line 11: \"z\" is no cell"},
      {". . @", "..@", "line 11: \"..@\" is no cell: put spaces"},
      {". . @", ". @", "line 11: this row has 3 cells, but the first has 4"},
      {". . @", "b b b", "line 11: the board already holds a line of three"},
      {". . @", "o . @", "line 11: the egg at row 2, column 0 is already at the bottom"},
      {". . @ v~~\n", "", "line 8: the board must have 3 to 9 rows"},
      {". o . _\n.~ a- .# 2\n. . @", "1 o 1 _\n.~ 1 .# 2\n1 . 1", "line 8: no two animals"},
  };
  for (const TestCase& test_case : test_cases) {
    EXPECT_THAT([&] { return parse_edited_level(test_case.original, test_case.replacement); },
                ThrowsMessage<InputError>(HasSubstr(test_case.expected_message)));
  }
  EXPECT_THAT([] { return parse_level(std::string(kMaxLevelFileBytes + 1, ' ')); },
              ThrowsMessage<InputError>(HasSubstr("longer than")));
}

TEST(BoardParsingTest, IgnoresCaseAndSeparatorStyle) {
  EXPECT_EQ(format_board(parse_board("A- b| C*/@, e, f/ g a b ")), "a-,b|,c*/@,e,f/g,a,b");
}

TEST(BoardParsingTest, RejectsMatchAndInvalidCell) {
  EXPECT_THAT([] { return parse_board("a,a*,a/b,c,d/c,d,b"); }, ThrowsMessage<InputError>(HasSubstr("line of three")));
  for (const char* token : {"h", ".", "@*", "a**", "a~~~", "_~"}) {
    EXPECT_THAT([&] { return parse_board(std::string{"a,b,c/b,c,"} + token + "/c,d,b"); },
                ThrowsMessage<InputError>(HasSubstr("row 1, column 2")));
  }
}

}  // namespace
}  // namespace brolly::match3
