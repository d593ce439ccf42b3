#include "games/runner/rules/shop.hpp"

#include <gtest/gtest.h>

#include "games/runner/rules/stats.hpp"

namespace brolly::runner {
namespace {

TEST(ShopTest, NothingIsSoldOnCredit) {
  ProgressStore progress;
  const ShopOffer hat = find_next_offer(progress).value();
  earn_currency(progress, get_shop_currency(), hat.price - 1);
  EXPECT_FALSE(buy_offer(hat, progress));
  EXPECT_FALSE(buy_offer(find_upgrade_offer(PowerUp::magnet, progress).value(), progress));
  EXPECT_EQ(get_balance(progress, get_shop_currency()), hat.price - 1);
  EXPECT_EQ(load_upgrade_levels(progress), PowerUpValues{});
}

TEST(ShopTest, BuyingTheNextOfferEachTimeEndsWithEverythingOwned) {
  ProgressStore progress;
  int previous_price = 0;
  while (const std::optional<ShopOffer> offer = find_next_offer(progress)) {
    EXPECT_GE(offer->price, std::exchange(previous_price, offer->price));
    earn_currency(progress, get_shop_currency(), offer->price);
    ASSERT_TRUE(buy_offer(*offer, progress));
  }
  EXPECT_EQ(get_balance(progress, get_shop_currency()), 0);
  EXPECT_EQ(load_upgrade_levels(progress)[PowerUp::flock], kMaxUpgradeLevel);
  EXPECT_EQ(load_equipped_loadout(progress).bicycle->id, "bicycle-royal");
}

TEST(ShopTest, AMissionRewardIsNotOffered) {
  ProgressStore progress;
  const Cosmetic& bowler = *std::ranges::find(get_cosmetics(), "hat-bowler", &Cosmetic::id);
  EXPECT_TRUE(find_cosmetic_offer(bowler, progress));
  progress.update_counter_max(counter::kCompletedMissions, 2);
  EXPECT_FALSE(find_cosmetic_offer(bowler, progress));
}

}  // namespace
}  // namespace brolly::runner
