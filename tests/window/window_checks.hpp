#pragma once

#include <nlohmann/json.hpp>

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <thread>

#include "core/files.hpp"
#include "support/xvfb_driver.hpp"

namespace brolly::test {

inline constexpr std::uint32_t kLightBackground = 0xfaf3e3;
inline constexpr std::uint32_t kDarkBackground = 0x1b1829;
inline const Arguments single_tile_arguments{"2048", "--board", "0,0,0,0/0,8,0,0/0,0,0,0/0,0,0,0"};

inline bool wait_for_move_count(const XvfbDriver& driver, int move_count) {
  return driver.wait_for_saved_state("2048", [&](const Json& state) { return state["moves"] == move_count; });
}

inline bool wait_for_background(const XvfbDriver& driver, std::uint32_t colour) {
  return wait_until([&] { return driver.read_window_pixel({4, 4}) == colour; });
}

/// Returns the number of voluntary context switches, summed over the threads of `program`.
inline long count_context_switches(const Process& program) {
  long switch_count = 0;
  for (const auto& thread :
       std::filesystem::directory_iterator{"/proc/" + std::to_string(program.get_id()) + "/task"}) {
    std::ifstream status_file{thread.path() / "status"};
    for (std::string token; status_file >> token;) {
      switch_count += token == "voluntary_ctxt_switches:" && status_file >> token ? std::stol(token) : 0;
    }
  }
  return switch_count;
}

/// Waits for an interval of 700 ms in which no thread of `program` wakes up.
inline bool wait_until_idle(const Process& program) {
  return wait_until([&] {
    const long previous_count = count_context_switches(program);
    std::this_thread::sleep_for(700ms);
    return count_context_switches(program) == previous_count;
  });
}

inline bool has_loaded_opengl(const Process& program) {
  return read_file("/proc/" + std::to_string(program.get_id()) + "/maps", 1 << 20).contains("libGL");
}

}  // namespace brolly::test
