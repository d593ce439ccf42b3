#include <gmock/gmock.h>

#include <map>
#include <string>

#include "games/api/config_resolution.hpp"
#include "games/game_registry.hpp"

namespace brolly::games {
namespace {

// Friends compare medals, so every compiler and system must compute these values.
TEST(DailySimulationTest, ParIsIdenticalOnEveryMachine) {
  const std::map<std::string, std::string> expected_pars{
      {"2048", "2550 3400 8350"}, {"match3", "5700 7600 8850"}, {"runner", "2250 3000 3450"}};
  for (const auto& definition : make_game_registry(BROLLY_ASSETS)) {
    const GameInfo& info = definition->get_info();
    const auto par = compute_daily_par(info.simulate_daily, get_daily_seed(info, parse_date("2027-03-10")));
    EXPECT_EQ(par.value().format_text(), expected_pars.at(info.id));
  }
}

}  // namespace
}  // namespace brolly::games
