#include "games/runner/rules/missions.hpp"

#include <gmock/gmock.h>

#include <string>
#include <tuple>
#include <vector>

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "games/runner/rules/cosmetics.hpp"
#include "games/runner/rules/stats.hpp"

namespace brolly::runner {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<Mission> load_missions() {
  return parse_missions(read_file(BROLLY_ASSETS "/runner/missions.txt", kMaxMissionFileBytes));
}

TEST(MissionsTest, DescriptionsStateTheGoal) {
  for (const Mission& mission : load_missions()) {
    EXPECT_THAT(mission.get_description().to_english(), HasSubstr(LocalisedText{mission.goal}.to_english()));
  }
}

TEST(MissionsTest, ParserIgnoresFormattingAndReportsLineNumber) {
  EXPECT_EQ(parse_missions("\xEF\xBB\xBF  RUN Coins 20 # easy\r\n\r\ntotal\tjumps 5"),
            (std::vector<Mission>{{StatKind::coins, true, 20}, {StatKind::jumps, false, 5}}));
  for (const char* line : {"run coins", "run naps 3", "often coins 3", "run coins 0", "total chain 2",
                           "total style_multiplier 2", "run chain 6", "run jumps 5"}) {
    EXPECT_THAT([&] { std::ignore = parse_missions(std::string{"run jumps 5\n"} + line); },
                ThrowsMessage<InputError>(HasSubstr("line 2")));
  }
  EXPECT_THROW(std::ignore = parse_missions(std::string(kMaxMissionFileBytes + 1, '\n')), InputError);
}

TEST(CosmeticsTest, MissionsSufficeForEveryReward) {
  EXPECT_LE(std::ranges::max(get_cosmetics(), {}, &Cosmetic::reward_mission_count).reward_mission_count,
            std::ssize(load_missions()));
}

TEST(CosmeticsTest, LockedCosmeticIsNotLoaded) {
  ProgressStore progress;
  const Cosmetic& bowler = get_cosmetics().at(1);
  equip_cosmetic(bowler, progress);
  EXPECT_EQ(load_equipped_loadout(progress).hat, get_default_loadout().hat);
  progress.update_counter_max(counter::kCompletedMissions, *bowler.reward_mission_count);
  EXPECT_EQ(load_equipped_loadout(progress).hat, &bowler);
  EXPECT_EQ(load_equipped_loadout(progress).umbrella, get_default_loadout().umbrella);
}

}  // namespace

}  // namespace brolly::runner
