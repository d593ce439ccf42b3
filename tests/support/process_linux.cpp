#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <format>
#include <fstream>

#include "core/files.hpp"
#include "support/process.hpp"

namespace brolly::test {
namespace {

constexpr std::size_t kMaxOutputBytes = 64 << 20;

}  // namespace

Process::Process(const Arguments& command, const std::string& input) {
  std::ofstream{get_stream_path(STDIN_FILENO)} << input;
  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&actions, descriptor, get_stream_path(descriptor).c_str(), O_RDWR | O_CREAT, 0600);
  }
  Arguments mutable_command = command;
  std::vector<char*> argv;
  for (std::string& argument : mutable_command) {
    argv.push_back(argument.data());
  }
  argv.push_back(nullptr);
  const int error_number = posix_spawnp(&id_, argv.front(), &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error_number != 0) {
    throw std::system_error(error_number, std::generic_category(), "cannot start " + command.front());
  }
}

Process::~Process() {
  // SIGTERM comes first so that an X server can remove its socket and lock file.
  send_signal(SIGTERM);
  if (!wait_until([this] { return has_exited(); }, 5s)) {
    send_signal(SIGKILL);
    wait_for_exit();
  }
}

void Process::send_signal(int signal_number) const {
  if (!exit_status_) {
    kill(id_, signal_number);
  }
}

bool Process::has_exited() {
  update_exit_status(WNOHANG);
  return exit_status_.has_value();
}

int Process::wait_for_exit() {
  update_exit_status(0);
  return exit_status_.value_or(-1);
}

std::string Process::read_stdout() const { return read_file(get_stream_path(STDOUT_FILENO), kMaxOutputBytes); }

std::string Process::read_stderr() const { return read_file(get_stream_path(STDERR_FILENO), kMaxOutputBytes); }

void Process::update_exit_status(int waitpid_options) {
  int wait_status = 0;
  if (!exit_status_ && waitpid(id_, &wait_status, waitpid_options) == id_) {
    exit_status_ = WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 128 + WTERMSIG(wait_status);
  }
}

std::filesystem::path Process::get_stream_path(int descriptor) const {
  return stream_directory_ / std::to_string(descriptor);
}

std::string capture_output(const Arguments& command) {
  Process process{command};
  if (const int exit_status = process.wait_for_exit(); exit_status != 0) {
    throw std::runtime_error(
        std::format("{} exited with status {}; stderr: {}", command.front(), exit_status, process.read_stderr()));
  }
  return process.read_stdout();
}

}  // namespace brolly::test
