#include "core/json.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "core/json_archive.hpp"
#include "core/matchers.hpp"

namespace brolly::test {
namespace {

enum class Weather : std::uint8_t { sun, rain };
constexpr std::array<std::string_view, 2> kWeatherNames{"sun", "rain"};

struct Coin {
  int x = 0;
  bool operator==(const Coin&) const = default;
};

/// Has one field of each kind that JsonArchive supports.
struct Sample {
  bool is_over = false;
  std::string name;
  std::int8_t lives = 0;
  Weather weather{};
  Seed seed{};
  Random random;
  std::vector<Coin> coins;
  std::optional<Coin> bonus;
  bool operator==(const Sample&) const = default;
};

void visit_coin(JsonArchive archive, Coin& coin) { archive["x"].visit_int(coin.x, 0, 100); }

void visit_fields(JsonArchive archive, Sample& sample) {
  archive["over"].visit_bool(sample.is_over);
  archive["name"].visit_string(sample.name);
  archive["lives"].visit_int(sample.lives, -1, 3);
  archive["weather"].visit_enum(sample.weather, kWeatherNames);
  archive["seed"].visit_seed(sample.seed);
  archive["random"].visit_random(sample.random);
  archive["coins"].visit_list(sample.coins, 2, visit_coin);
  archive.visit_optional("bonus", sample.bonus, visit_coin);
  archive.write_derived("coin_count", std::ssize(sample.coins));
}

Sample make_sample() {
  return {true,         "雨",   -1, Weather::rain, Seed{std::numeric_limits<std::uint64_t>::max()}, Random{Seed{7}},
          {{0}, {100}}, Coin{5}};
}

/// Returns a callable that reads the sample's JSON with member `key` replaced by `value_text`.
auto make_reader(const char* key, const char* value_text) {
  Json json = write_json(make_sample());
  json[key] = Json::parse(value_text);
  return [json] { return read_json<Sample>(json); };
}

TEST(JsonArchiveTest, WritesEachKindOfField) {
  EXPECT_EQ(write_json(make_sample()), Json::parse(R"({
    "over": true, "name": "雨", "lives": -1, "weather": "rain", "seed": "18446744073709551615", "random": "7",
    "coins": [{"x": 0}, {"x": 100}], "bonus": {"x": 5}, "coin_count": 2})"));
}

TEST(JsonArchiveTest, RoundTripsThroughText) {
  for (const Sample& expected : {make_sample(), Sample{}}) {
    EXPECT_EQ(read_json<Sample>(parse_json(dump_json_line(write_json(expected)))), expected);
  }
}

TEST(JsonArchiveTest, OmitsAnEmptyOptionalAndResetsItWhenReading) {
  const Json json = write_json(Sample{});
  EXPECT_FALSE(json.contains("bonus"));
  Sample sample = make_sample();
  visit_fields(JsonArchive::for_reading(json), sample);
  EXPECT_EQ(sample, Sample{});
}

TEST(JsonArchiveTest, ReadingIgnoresDerivedAndUnknownMembers) {
  EXPECT_EQ(make_reader("coin_count", "null")(), make_sample());
  EXPECT_EQ(make_reader("unknown", "1")(), make_sample());
}

TEST(JsonArchiveTest, MissingMemberErrorNamesTheKey) {
  for (const std::string key : {"over", "name", "lives", "weather", "seed", "random", "coins"}) {
    Json json = write_json(make_sample());
    json.erase(key);
    EXPECT_THAT([&] { return read_json<Sample>(json); }, throws_input_error('"' + key + "\" is missing"));
  }
  EXPECT_THAT([] { return read_json<Sample>(Json::array()); }, throws_input_error(R"("over" is missing)"));
}

TEST(JsonArchiveTest, WrongTypeErrorNamesTheKey) {
  for (const std::string key : {"over", "name", "lives", "weather", "seed", "random", "coins"}) {
    for (const char* value_text : {"null", "{}", "1.5"}) {
      EXPECT_THAT(make_reader(key.c_str(), value_text), throws_input_error('"' + key + "\" must be")) << value_text;
    }
  }
}

TEST(JsonArchiveTest, IntegerOutOfRangeErrorNamesTheKeyAndTheBounds) {
  EXPECT_EQ(make_reader("lives", "3")().lives, 3);
  // 257 wraps to 1 as an int8_t, and 2^64 - 1 wraps to -1 as an int64_t.
  for (const char* value_text : {"-2", "4", "257", "18446744073709551615", "2.0", "true", R"("2")"}) {
    EXPECT_THAT(make_reader("lives", value_text), throws_input_error(R"("lives" must be an integer from -1 to 3)"))
        << value_text;
  }
}

TEST(JsonArchiveTest, InvalidTextErrorNamesTheKey) {
  EXPECT_THAT(make_reader("weather", R"("snow")"), throws_input_error("weather must be sun or rain"));
  EXPECT_THAT(make_reader("seed", R"("18446744073709551616")"), throws_input_error("seed"));
  EXPECT_THAT(make_reader("random", R"("-1")"), throws_input_error("random"));
}

TEST(JsonArchiveTest, ValidatesListSizeAndNestedMembers) {
  EXPECT_THAT(make_reader("coins", R"([{"x": 1}, {"x": 2}, {"x": 3}])"),
              throws_input_error(R"("coins" must be an array of at most 2)"));
  EXPECT_THAT(make_reader("coins", R"([{"x": 1}, {"x": 101}])"), throws_input_error(R"("x" must be)"));
  EXPECT_THAT(make_reader("bonus", "null"), throws_input_error(R"("x" is missing)"));
}

TEST(JsonArchiveTest, CheckInvariantThrowsOnlyForAFalseCondition) {
  EXPECT_NO_THROW(check_invariant(true, "a finished game has moves left"));
  EXPECT_THAT([] { check_invariant(false, "a finished game has moves left"); },
              throws_input_error("a finished game has moves left"));
}

TEST(JsonTest, ParseRejectsSyntaxErrorsAndNumericOverflow) {
  for (const char* text : {"", "{", "{} x", "\"\xFF\"", "1e999"}) {
    EXPECT_THROW(std::ignore = parse_json(text), InputError) << text;
  }
}

TEST(JsonTest, ParseAcceptsAtMostOneMebibyte) {
  std::string text = "1";
  text.resize(1 << 20, ' ');
  EXPECT_EQ(parse_json(text), 1);
  EXPECT_THAT([&] { return parse_json(text + ' '); }, throws_input_error("the limit is 1048576"));
}

TEST(JsonTest, ParseAcceptsAtMost32LevelsOfNesting) {
  const auto parse_nested = [](int depth) {
    return parse_json(std::string(depth, '[') + "1" + std::string(depth, ']'));
  };
  EXPECT_TRUE(parse_nested(32).is_array());
  EXPECT_THAT([&] { return parse_nested(33); }, throws_input_error("nested over 32"));
  EXPECT_THAT([&] { return parse_nested(400'000); }, throws_input_error("nested over 32"));
}

TEST(JsonTest, DumpIsOneLineAndReplacesInvalidUtf8) {
  EXPECT_EQ(dump_json_line({{"name", "a\n\xFF"}}), "{\"name\":\"a\\n\uFFFD\"}");
}

}  // namespace
}  // namespace brolly::test
