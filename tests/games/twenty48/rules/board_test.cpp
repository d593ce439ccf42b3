#include "games/twenty48/rules/board.hpp"

#include <gmock/gmock.h>

#include <string>

#include "core/input_error.hpp"

namespace brolly::twenty48 {
namespace {

using enum Direction;

Board make_top_row_board(const std::string& row_text) { return parse_board(row_text + "/0,0,0,0/0,0,0,0/0,0,0,0"); }

Board compute_afterstate(Board board, Direction direction) {
  slide_tiles(board, direction);
  return board;
}

TEST(BoardTest, SlideMergesEachTileOnceFromLeadingEdge) {
  EXPECT_EQ(compute_afterstate(make_top_row_board("4,4,4,4"), left), make_top_row_board("8,8,0,0"));
  EXPECT_EQ(compute_afterstate(make_top_row_board("8,8,16,0"), left), make_top_row_board("16,16,0,0"));
  EXPECT_EQ(compute_afterstate(make_top_row_board("0,4,4,4"), right), make_top_row_board("0,0,4,8"));
  EXPECT_EQ(compute_afterstate(parse_board("2,0,0/2,0,4/2,0,0"), down), parse_board("0,0,0/2,0,0/4,0,4"));
}

TEST(BoardTest, ParseAcceptsWhitespaceAndTrailingSeparator) {
  EXPECT_EQ(parse_board(" 2 2, 0 /\r\n0,4,0/ 0 0 0/"), parse_board("2,2,0/0,4,0/0,0,0"));
}

TEST(BoardTest, ParseErrorNamesCause) {
  const auto expect_error = [](const char* text, const char* expected_message) {
    EXPECT_THAT([&] { return parse_board(text); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(expected_message)))
        << text;
  };
  expect_error("2,2/0,0", "size of 3 to 8");
  expect_error("2,2,0/0,0,0", "square");
  expect_error("3,0,0/0,0,0/0,0,0", "3 is not a tile value");
  expect_error("1,0,0/0,0,0/0,0,0", "1 is not a tile value");
  expect_error("x,0,0/0,0,0/0,0,0", "\"x\"");
  expect_error("2199023255552,0,0/0,0,0/0,0,0", "1099511627776");
  expect_error("0,0,0/0,0,0/0,0,0", "at least one tile");
}

}  // namespace
}  // namespace brolly::twenty48
