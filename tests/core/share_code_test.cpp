#include "core/share_code.hpp"

#include <gmock/gmock.h>

#include "core/input_error.hpp"
#include "support/property.hpp"

namespace brolly {
namespace {

constexpr std::string_view kSamplePayload = "name: Perches\nmoves: 15\ngoal: 2 eggs\n";
constexpr std::size_t kPrefixLength = std::string_view{"brolly1-"}.size();

auto throws_input_error_with(const std::string& cause) {
  return testing::ThrowsMessage<InputError>(testing::HasSubstr(cause));
}

TEST(ShareCodeTest, AnyPayloadRoundTripsAsLettersAndDigits) {
  EXPECT_PROPERTY([](const std::string& payload, const std::string& dictionary) {
    const std::string code = encode_share_code(payload, dictionary);
    RC_ASSERT(code.find_first_not_of("0123456789abcdefghjkmnpqrstvwxyz", kPrefixLength) == std::string::npos);
    RC_ASSERT(decode_share_code(code, dictionary) == payload);
  });
}

TEST(ShareCodeTest, SurvivesWrappingQuotingAndLetterCaseAtAnyWidth) {
  const std::string code = encode_share_code(kSamplePayload, "");
  for (std::size_t width = 1; width < code.size(); ++width) {
    std::string message = "Try my Brolly level:\r\n> ";
    for (std::size_t index = 0; index < code.size(); index += width) {
      message += code.substr(index, width) + "\r\n> ";
    }
    std::ranges::transform(message, message.begin(), [](unsigned char byte) { return std::toupper(byte); });
    EXPECT_EQ(decode_share_code(message + "and tell me your score", ""), kSamplePayload) << width;
  }
}

TEST(ShareCodeTest, LettersThatResembleDigitsAreCorrected) {
  std::string code = encode_share_code(kSamplePayload, "");
  ASSERT_TRUE(code.contains('0'));
  std::replace(code.begin() + kPrefixLength, code.end(), '0', 'O');
  std::replace(code.begin() + kPrefixLength, code.end(), '1', 'l');
  EXPECT_EQ(decode_share_code(code, ""), kSamplePayload);
}

TEST(ShareCodeTest, EveryTruncationIsNamed) {
  const std::string code = encode_share_code(kSamplePayload, "");
  for (std::size_t length = kPrefixLength; length < code.size(); ++length) {
    EXPECT_THAT([&] { return decode_share_code(code.substr(0, length), ""); }, throws_input_error_with("cut short"));
  }
}

TEST(ShareCodeTest, EveryWrongCharacterIsNamed) {
  const std::string code = encode_share_code(kSamplePayload, "");
  for (std::size_t index = kPrefixLength; index < code.size(); ++index) {
    std::string mistyped = code;
    mistyped[index] = code[index] == 'x' ? 'y' : 'x';
    EXPECT_THAT([&] { return decode_share_code(mistyped, ""); }, throws_input_error_with("mistyped")) << index;
  }
}

TEST(ShareCodeTest, NewerVersionAndOtherTextAreNamed) {
  EXPECT_THAT([] { return decode_share_code("brolly2-abcdef", ""); }, throws_input_error_with("newer release"));
  EXPECT_THAT([] { return decode_share_code("brolly 2048", ""); }, throws_input_error_with("is not a code"));
  EXPECT_FALSE(contains_share_code("brolly-2027-03-10.db"));
}

TEST(ShareCodeTest, OversizedPayloadAndTextAreRefused) {
  const std::string oversized(kMaxShareCodeBytes + 1, 'a');
  EXPECT_THAT([&] { return encode_share_code(oversized, ""); }, throws_input_error_with("too many"));
  EXPECT_THAT([&] { return decode_share_code(oversized, ""); }, throws_input_error_with("longer than"));
}

}  // namespace
}  // namespace brolly
