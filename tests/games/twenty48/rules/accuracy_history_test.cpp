#include "games/twenty48/rules/accuracy_history.hpp"

#include <gmock/gmock.h>

#include <ranges>

namespace brolly::twenty48 {
namespace {

TEST(AccuracyHistoryTest, KeepsTheNewestGamesInOrder) {
  ProgressStore progress;
  EXPECT_THAT(read_accuracy_history(progress), testing::IsEmpty());
  for (int percent = 70; percent >= 0; --percent) {
    record_accuracy(progress, Seed(percent), percent);
  }
  EXPECT_EQ(read_accuracy_history(progress),
            std::views::iota(0, kAccuracyHistoryLength) | std::views::reverse | std::ranges::to<std::vector>());
}

TEST(AccuracyHistoryTest, HasOneEntryPerGame) {
  ProgressStore progress;
  record_accuracy(progress, Seed{1}, 80);
  record_accuracy(progress, Seed{2}, 50);
  record_accuracy(progress, Seed{1}, 80);
  EXPECT_THAT(read_accuracy_history(progress), testing::ElementsAre(80, 50));
  record_accuracy(progress, Seed{1}, 60);
  EXPECT_THAT(read_accuracy_history(progress), testing::ElementsAre(50, 60));
}

}  // namespace
}  // namespace brolly::twenty48
