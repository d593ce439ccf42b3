#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "support/temp_directory.hpp"
#include "support/wait_until.hpp"

namespace brolly::test {

using Arguments = std::vector<std::string>;

/// A child process whose standard output and error are captured. The destructor terminates it.
class Process {
 public:
  /// Starts `command`, searching PATH, with `input` as its standard input. Throws std::system_error on failure.
  explicit Process(const Arguments& command, const std::string& input = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  [[nodiscard]] pid_t get_id() const { return id_; }
  void send_signal(int signal_number) const;
  [[nodiscard]] bool has_exited();
  /// Returns the exit status, or 128 plus the number of the signal that terminated the process.
  int wait_for_exit();

  [[nodiscard]] std::string read_stdout() const;
  [[nodiscard]] std::string read_stderr() const;

 private:
  void update_exit_status(int waitpid_options);
  [[nodiscard]] std::filesystem::path get_stream_path(int descriptor) const;

  TempDirectory stream_directory_;
  pid_t id_ = 0;
  std::optional<int> exit_status_;
};

/// Runs `command` and returns its standard output. Throws std::runtime_error if its exit status is not 0.
std::string capture_output(const Arguments& command);

}  // namespace brolly::test
