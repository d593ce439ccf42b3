#include "windows/wine_driver.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdlib>
#include <format>
#include <stdexcept>

namespace brolly::test {

CommandResult run_command(const Arguments& command, const std::string& input) {
  Process process{command, input};
  return {process.wait_for_exit(), process.read_stdout(), process.read_stderr()};
}

std::filesystem::path get_path_variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): no thread modifies the environment
  if (value == nullptr) {
    throw std::runtime_error(std::format("{} is not set; start these tests with `./run test windows`", name));
  }
  return value;
}

WineDriver::WineDriver() { std::filesystem::remove_all(get_data_directory()); }

// Wine's desktop process is tied to one X server.
WineDriver::~WineDriver() {
  run_command({"wineserver", "--kill"});
  run_command({"wineserver", "--wait"});
}

std::filesystem::path WineDriver::get_program_directory() { return get_path_variable("BROLLY_WINDOWS_DIRECTORY"); }

std::filesystem::path WineDriver::get_app_data_directory() {
  return get_path_variable("WINEPREFIX") / "drive_c/users" / get_path_variable("USER") / "AppData/Roaming";
}

Arguments WineDriver::make_command(const Arguments& windows_command) const {
  Arguments command{"env", "--chdir", get_program_directory(), "LC_ALL=" + locale, "wine"};
  command.append_range(windows_command);
  return command;
}

CommandResult WineDriver::run(const Arguments& windows_command, const std::string& input) const {
  return run_command(display.make_display_command(make_command(windows_command)), input);
}

void WineDriver::launch(const Arguments& arguments) {
  Arguments command{"brolly.exe"};
  command.append_range(arguments);
  // On a loaded machine `auto` would try Direct3D, which takes seconds to start on Mesa's CPU rasteriser.
  if (!std::ranges::contains(arguments, "--renderer")) {
    command.emplace_back("--renderer=software");
  }
  display.launch_command(make_command(command));
}

void WineDriver::quit() {
  display.press_keys("ctrl+q");
  if (!wait_until([&] { return display.get_process().has_exited(); }) ||
      exists(get_data_directory() / "brolly.db-wal")) {
    throw std::runtime_error("the program did not close its save within the 20 s timeout");
  }
}

Json WineDriver::read_saved_state(const std::string& game_id) const {
  const CommandResult result = run({"brolly.com", "show", game_id});
  return result.exit_status == 0 ? Json::parse(result.output) : Json::object();
}

bool WineDriver::wait_for_saved_state(const std::string& game_id,
                                      const std::function<bool(const Json&)>& predicate) const {
  return wait_until([&] {
    const Json state = read_saved_state(game_id);
    return !state.empty() && predicate(state);
  });
}

}  // namespace brolly::test
