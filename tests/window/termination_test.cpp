#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <csignal>
#include <filesystem>

#include "support/xvfb_driver.hpp"

namespace brolly::test {
namespace {

/// The program's signal, or the X server's.
struct Termination {
  const char* name;
  int signal_number;
  bool is_sent_to_server;
};

class TerminationTest : public testing::TestWithParam<Termination> {
 public:
  void expect_clean_exit() {
    (GetParam().is_sent_to_server ? driver.get_server() : driver.get_process()).send_signal(GetParam().signal_number);
    ASSERT_TRUE(wait_until([&] { return driver.get_process().has_exited(); }));
    EXPECT_EQ(driver.get_process().wait_for_exit(), 0) << driver.get_process().read_stderr();
    EXPECT_TRUE(std::filesystem::exists(driver.get_data_directory() / "brolly.db"));
    EXPECT_FALSE(std::filesystem::exists(driver.get_data_directory() / "brolly.db-wal"));
  }

  XvfbDriver driver;
};

TEST_P(TerminationTest, IdleGameClosesItsSave) {
  driver.launch({"2048", "--board", "0,0,0,0/0,8,0,0/0,0,0,0/0,0,0,0"});
  driver.press_keys("Left");
  ASSERT_TRUE(driver.wait_for_saved_state("2048", [](const Json& state) { return state["moves"] == 1; }));
  expect_clean_exit();
  EXPECT_EQ(driver.read_saved_state("2048")["moves"], 1);
}

TEST_P(TerminationTest, AnimatingGameClosesItsSave) {
  driver.launch({"runner", "--mode", "zen"});
  driver.press_keys("space");
  ASSERT_TRUE(driver.wait_for_saved_state("runner", [](const Json& state) { return state["distance_m"] > 0; }));
  const Json saved_distance = driver.read_saved_state("runner")["distance_m"];
  expect_clean_exit();
  EXPECT_GE(driver.read_saved_state("runner")["distance_m"], saved_distance);
}

INSTANTIATE_TEST_SUITE_P(All, TerminationTest,
                         testing::Values(Termination{"Sigterm", SIGTERM, false}, Termination{"Sigint", SIGINT, false},
                                         Termination{"Sighup", SIGHUP, false},
                                         Termination{"ServerExit", SIGTERM, true}),
                         [](const auto& test_info) { return test_info.param.name; });

}  // namespace
}  // namespace brolly::test
