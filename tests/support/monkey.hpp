#pragma once

#include <string>
#include <vector>

#include "support/headless_driver.hpp"

namespace brolly::test {

/// Sends random keys, clicks, drags, resizes and focus changes, and occasionally relaunches into another game. Returns
/// the screen classes that received no input.
std::vector<std::string> run_monkey_test(HeadlessDriver& driver, Seed seed, int input_count);

}  // namespace brolly::test
