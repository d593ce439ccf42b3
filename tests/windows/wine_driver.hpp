#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "core/json.hpp"
#include "support/process.hpp"
#include "support/xvfb_driver.hpp"

namespace brolly::test {

struct CommandResult {
  int exit_status = 0;
  std::string output;
  std::string errors;
};

/// Runs `command` on Linux until it exits.
CommandResult run_command(const Arguments& command, const std::string& input = {});

/// Returns the path in the environment variable `name`, which tests/windows/run sets. Throws if it is not set.
[[nodiscard]] std::filesystem::path get_path_variable(const char* name);

/// Runs the unpacked Windows package under Wine, on a private X server. It starts with no save. The destructor
/// ends every process of the Wine prefix.
class WineDriver {
 public:
  WineDriver();
  WineDriver(const WineDriver&) = delete;
  WineDriver& operator=(const WineDriver&) = delete;
  ~WineDriver();

  /// These return Linux paths.
  [[nodiscard]] static std::filesystem::path get_program_directory();
  [[nodiscard]] static std::filesystem::path get_app_data_directory();
  [[nodiscard]] static std::filesystem::path get_data_directory() { return get_app_data_directory() / "brolly"; }

  /// Returns `windows_command` with a prefix that runs it under Wine, in the program's directory.
  [[nodiscard]] Arguments make_command(const Arguments& windows_command) const;
  CommandResult run(const Arguments& windows_command,  // NOLINT(modernize-use-nodiscard): the effect can suffice
                    const std::string& input = {}) const;
  /// Starts brolly.exe, and returns when its window has the focus and a rendered frame.
  void launch(const Arguments& arguments);
  /// Quits with Ctrl+Q, and waits for the exit. Its status is unusable: Wine kills a process that is slow to unload.
  void quit();

  /// Returns the output of `brolly show`, or an empty object if no game is saved.
  [[nodiscard]] Json read_saved_state(const std::string& game_id) const;
  /// Polls until a saved state satisfies `predicate`. Returns false on timeout.
  [[nodiscard]] bool wait_for_saved_state(const std::string& game_id,
                                          const std::function<bool(const Json&)>& predicate) const;

  XvfbDriver display;
  /// Wine derives the user's display language from it.
  std::string locale = "C.UTF-8";
};

}  // namespace brolly::test
