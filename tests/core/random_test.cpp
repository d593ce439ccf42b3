#include "core/random.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>

#include "core/shuffle_bag.hpp"

namespace brolly {
namespace {

TEST(RandomTest, MatchesPublishedSplitMix64Sequence) {
  Random random{Seed{0}};
  EXPECT_EQ(random.next_uint64(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(random.next_uint64(), 0x6e789e6aa1b965f4U);
}

TEST(RandomTest, IntegersInRangeAreUniform) {
  Random random{Seed{1}};
  std::array<int, 6> counts{};
  for (int index = 0; index < 60'000; ++index) {
    ++counts.at(random.next_int_in_range(1, 6) - 1);
  }
  EXPECT_THAT(counts, testing::Each(testing::AllOf(testing::Gt(9'600), testing::Lt(10'400))));
}

TEST(RandomTest, RestoredStateContinuesTheSequence) {
  Random original{Seed{5}};
  original.next_uint64();
  Random restored{original.get_state()};
  EXPECT_EQ(restored.next_uint64(), original.next_uint64());
}

TEST(ShuffleBagTest, DrawsEveryItemBeforeRepeatingAny) {
  constexpr std::array kItems{1, 2, 2, 7};
  Random random{Seed{3}};
  ShuffleBag bag;
  for (int cycle = 0; cycle < 20; ++cycle) {
    std::array<int, kItems.size()> drawn_items{};
    std::ranges::generate(drawn_items, [&] { return bag.draw_item(kItems, random); });
    EXPECT_THAT(drawn_items, testing::UnorderedElementsAreArray(kItems));
  }
}

}  // namespace
}  // namespace brolly
