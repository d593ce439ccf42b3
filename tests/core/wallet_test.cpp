#include "core/wallet.hpp"

#include <gtest/gtest.h>

namespace brolly {
namespace {

TEST(WalletTest, SpendingLowersTheBalanceButNotTheTotalEarned) {
  const Currency coins{"coins"};
  ProgressStore progress;
  earn_currency(progress, coins, 10);
  EXPECT_FALSE(spend_currency(progress, coins, 11));
  EXPECT_TRUE(spend_currency(progress, coins, 7));
  EXPECT_EQ(get_balance(progress, coins), 3);
  EXPECT_EQ(progress.get_counter("coins"), 10);
}

TEST(WalletTest, AnItemIsPaidForOnce) {
  const Currency coins{"coins"};
  ProgressStore progress;
  EXPECT_FALSE(unlock_item(progress, "hat", coins, 4));
  EXPECT_FALSE(is_item_unlocked(progress, "hat"));
  earn_currency(progress, coins, 10);
  EXPECT_TRUE(unlock_item(progress, "hat", coins, 4));
  EXPECT_FALSE(unlock_item(progress, "hat", coins, 4));
  EXPECT_TRUE(is_item_unlocked(progress, "hat"));
  EXPECT_EQ(get_balance(progress, coins), 6);
}

}  // namespace
}  // namespace brolly
