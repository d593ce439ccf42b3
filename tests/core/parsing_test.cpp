#include "core/parsing.hpp"

#include <array>
#include <string>
#include <string_view>

#include "core/date.hpp"
#include "core/files.hpp"
#include "core/matchers.hpp"

namespace brolly::test {
namespace {

using testing::ElementsAre;

TEST(ParsingTest, SplitIgnoresByteOrderMarkAndSurroundingWhitespace) {
  EXPECT_THAT(split_tokens("\xEF\xBB\xBF  swap\t1, 2 \r"), ElementsAre("swap", "1", "2"));
  EXPECT_THAT(split("a\r\n\r\n b ", '\n'), ElementsAre("a", "", "b"));
}

TEST(ParsingTest, NumberMustBeDecimalAndInRange) {
  EXPECT_EQ(parse_number(" 010 ", 0, 10, "the size"), 10);
  for (const char* invalid_text : {"", "11", "-1", "1.5", "0x2", "99999999999999999999"}) {
    EXPECT_THAT([&] { return parse_number(invalid_text, 0, 10, "the size"); }, throws_input_error("the size"));
  }
}

TEST(ParsingTest, ChoiceIgnoresCaseAndWhitespaceAndErrorListsTheNames) {
  constexpr std::array<std::string_view, 3> kNames{"auto", "gpu", "software"};
  EXPECT_EQ(parse_choice(" GPU\r", kNames, "the renderer"), 1U);
  EXPECT_THAT([&] { return parse_choice("cpu", kNames, "the renderer"); },
              throws_input_error(R"(the renderer must be auto, gpu or software, not "cpu")"));
}

TEST(ParsingTest, QuoteEscapesNewlines) { EXPECT_EQ(quote("a\nb"), R"("a\nb")"); }

TEST(ParsingTest, BoardAcceptsAnyCaseSeparatorAndLineEnding) {
  EXPECT_EQ(split_board("\"2\";\"4\"\n;\n8;16\n,\n"), split_board("2,4/8,16"));
  EXPECT_EQ(split_board("２，４／８、１６"), split_board("2,4/8,16"));
  EXPECT_EQ(split_board(" A, b /c  D/\r\n"), split_board("a,b/c,d"));
  EXPECT_EQ(split_board("2\u00A04\r8\u00A016"), split_board("2,4/8,16"));
}

TEST(ParsingTest, BoardErrorsNameTheCause) {
  EXPECT_THAT([] { return split_board("1,2/3"); }, throws_input_error("row 1"));
  EXPECT_THAT([] { return split_board(" , / "); }, throws_input_error("empty"));
  EXPECT_THAT([] { return split_board(std::string(5000, '2')); }, throws_input_error("4096"));
}

TEST(DateTest, ParseRejectsInvalidDatesAndOtherFormats) {
  EXPECT_EQ(format_iso_date(parse_date(" 2028-2-29 ")), "2028-02-29");
  EXPECT_THAT([] { return parse_date("2027-02-29"); }, throws_input_error("calendar"));
  EXPECT_THAT([] { return parse_date("01-02-2027"); }, throws_input_error("YYYY-MM-DD"));
}

TEST(ReadFileTest, RejectsUnboundedMissingAndUnreadableFiles) {
  EXPECT_THAT([] { return read_file("/dev/zero", 100); }, throws_input_error("limit of 100"));
  EXPECT_THAT([] { return read_file(BROLLY_TESTS "/none", 100); }, throws_input_error("No such"));
  EXPECT_THAT([] { return read_file(BROLLY_TESTS, 100); }, throws_input_error("directory"));
}

}  // namespace
}  // namespace brolly::test
