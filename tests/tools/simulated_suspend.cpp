// A library for LD_PRELOAD. Each SIGUSR1 changes the process's clocks as a one-minute suspend does on Linux: the boot
// and wall clocks advance, and the monotonic clock does not.

#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>

namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a signal handler has no other state
std::atomic<int> suspended_seconds = 0;

[[gnu::constructor]] void install_signal_handler() {
  std::signal(SIGUSR1, [](int /*signal_number*/) { suspended_seconds += 60; });
}

}  // namespace

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's names are reserved
extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept {
  const auto result = static_cast<int>(syscall(SYS_clock_gettime, clock, time));
  if (result == 0 && (clock == CLOCK_BOOTTIME || clock == CLOCK_REALTIME)) {
    time->tv_sec += suspended_seconds;
  }
  return result;
}
