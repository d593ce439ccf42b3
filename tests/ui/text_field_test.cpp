#include "ui/text_field.hpp"

#include <gtest/gtest.h>

namespace brolly::ui {
namespace {

TEST(TextFieldTest, TypingReplacesTheInitialTextUnlessTheSelectionIsCleared) {
  TextField replaced{"My level", 20};
  replaced.insert_text("Z");
  EXPECT_EQ(replaced.get_text(), "Z");
  TextField extended{"My level", 20};
  extended.clear_selection();
  extended.insert_text("s");
  EXPECT_EQ(extended.get_text(), "My levels");
}

TEST(TextFieldTest, LimitAndBackspaceCountCharactersNotBytes) {
  TextField field{"", 3};
  field.erase_last_character();
  field.insert_text("动物园里");
  EXPECT_EQ(field.get_text(), "动物园");
  field.erase_last_character();
  EXPECT_EQ(field.get_text(), "动物");
}

TEST(TextFieldTest, OmitsLineBreaksAndInvalidUtf8) {
  TextField field{"", 20};
  field.insert_text("a\r\nmoves: 1");
  field.insert_text("\xff");
  EXPECT_EQ(field.get_text(), "amoves: 1");
}

}  // namespace
}  // namespace brolly::ui
