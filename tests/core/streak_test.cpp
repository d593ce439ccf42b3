#include "core/streak.hpp"

#include <gtest/gtest.h>

#include <chrono>
#include <vector>

namespace brolly {
namespace {

ZonedTimestamp make_timestamp(const char* utc_date, int utc_hour, int offset_hours = 0) {
  return {parse_date(utc_date) + std::chrono::hours{utc_hour}, std::chrono::hours{offset_hours}};
}

TEST(StreakTest, ExpiresAtTheEndOfTheNextDay) {
  const std::vector play_times{make_timestamp("2027-03-01", 9), make_timestamp("2027-03-02", 23),
                               make_timestamp("2027-03-03", 0)};
  EXPECT_EQ(compute_streak(play_times, make_timestamp("2027-03-04", 23)).current, 3);
  EXPECT_EQ(compute_streak(play_times, make_timestamp("2027-03-05", 0)).current, 0);
  EXPECT_EQ(compute_streak(play_times, make_timestamp("2027-03-05", 0)).longest, 3);
}

TEST(StreakTest, ContinuesOverADateSkippedAtTheDateLine) {
  const std::vector play_times{make_timestamp("2027-03-02", 6, -10), make_timestamp("2027-03-03", 0, 12)};
  ASSERT_EQ(play_times[1].get_date() - play_times[0].get_date(), std::chrono::days{2});
  EXPECT_EQ(compute_streak(play_times, play_times[1]).current, 2);
}

TEST(StreakTest, ContinuesWhenTheClockIsSetBack) {
  const std::vector play_times{make_timestamp("2027-03-01", 9), make_timestamp("2027-03-02", 9)};
  EXPECT_EQ(compute_streak(play_times, make_timestamp("2026-01-01", 9)).current, 2);
}

}  // namespace
}  // namespace brolly
