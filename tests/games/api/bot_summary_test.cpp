#include "games/api/bot_summary.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace brolly::games {
namespace {

TEST(BotSummaryTest, MeansCoverEveryGameAndCountsAreIntegers) {
  BotSummary summary;
  for (const int move_count : {1, 2, 3, 8}) {
    summary.add_to_mean("mean_moves", move_count);
    summary.add_to_count("deaths", move_count > 2);
  }
  summary.add_to_mean("2048", 1, "reached");
  EXPECT_EQ(summary.to_json(4).dump(), R"({"deaths":2,"mean_moves":3.5,"reached":{"2048":0.25}})");
}

}  // namespace
}  // namespace brolly::games
