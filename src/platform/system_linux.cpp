#include <SDL_syswm.h>
#include <pwd.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <cstddef>
#include <ctime>
#include <filesystem>
#include <format>
#include <fstream>
#include <iomanip>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "core/input_error.hpp"
#include "core/parsing.hpp"
#include "platform/desktop.hpp"
#include "platform/environment.hpp"
#include "platform/system.hpp"
#include "platform/xlib_linux.hpp"
#include "render/sdl_handles.hpp"

namespace brolly::platform {
namespace {

namespace fs = std::filesystem;

/// Process-wide, like the signals and the Xlib handlers that set it.
struct TerminationState {
  std::atomic<bool> is_requested;
  std::atomic<bool> is_display_lost;
};
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): see TerminationState
constinit TerminationState termination_state;

/// SDL sends SDL_QUIT for its signals and for a lost Wayland connection.
int record_quit_event(void* /*user_data*/, SDL_Event* event) {
  if (event->type == SDL_QUIT) {
    termination_state.is_requested = true;
  }
  return 0;
}

void handle_lost_display(Display* /*display*/, void* /*user_data*/) {
  termination_state.is_display_lost = true;
  // This ends SDL's wait for events. SDL_PushEvent would write to SDL's second connection, whose handler still exits.
  std::raise(SIGTERM);
}

/// `lookup` is getpwuid_r or getpwnam_r, and `user` is its key.
std::optional<fs::path> find_account_home_directory(auto lookup, auto user) {
  passwd entry{};
  passwd* result = nullptr;
  std::array<char, 16384> buffer{};
  lookup(user, &entry, buffer.data(), buffer.size(), &result);
  return result != nullptr && fs::path{entry.pw_dir}.is_absolute() ? std::optional<fs::path>{entry.pw_dir}
                                                                   : std::nullopt;
}

/// Returns the directory that user-dirs.dirs, in which desktops record translated names, gives for `key`.
std::optional<fs::path> find_xdg_user_directory(const fs::path& home, const std::string& key) {
  std::ifstream file{get_config_directory() / "user-dirs.dirs"};
  for (std::string line; std::getline(file, line);) {
    if (std::string value;
        line.starts_with(key + '=') && std::istringstream{line.substr(key.size() + 1)} >> std::quoted(value)) {
      constexpr std::string_view kHomeVariable = "$HOME";
      return value.starts_with(kHomeVariable) ? home.string() + value.substr(kHomeVariable.size()) : value;
    }
  }
  return std::nullopt;
}

class HugePageResource final : public std::pmr::memory_resource {
  static constexpr std::size_t kHugePageSize = std::size_t{2} << 20;

  void* do_allocate(std::size_t byte_count, std::size_t /*alignment*/) override {
    void* memory = std::pmr::new_delete_resource()->allocate(byte_count, kHugePageSize);
    madvise(memory, byte_count, MADV_HUGEPAGE);  // A failure only costs speed.
    return memory;
  }
  void do_deallocate(void* memory, std::size_t byte_count, std::size_t /*alignment*/) override {
    std::pmr::new_delete_resource()->deallocate(memory, byte_count, kHugePageSize);
  }
  [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
};

}  // namespace

// The streams are inherited, and pass bytes unchanged.
void prepare_standard_streams() {}

void prepare_process() {
  prepare_desktop_environment();
  // Xlib's default handler exits on any error, and SDL does not catch two harmless ones: a clipboard reply to a client
  // that has exited, and its own wake-up event arriving after the window is destroyed.
  if (load_shared_library(kXlibLibrary)) {
    XSetErrorHandler([](Display* /*display*/, XErrorEvent* /*error*/) { return 0; });
  }
  // Exceeding the file size limit must fail the write, as a full disk does, instead of killing the process.
  std::signal(SIGXFSZ, SIG_IGN);
  // Likewise for a write to a display or a pipe that has been closed.
  std::signal(SIGPIPE, SIG_IGN);
}

void watch_termination_requests() {
  SDL_AddEventWatch(record_quit_event, nullptr);
  // SIGHUP stays ignored under nohup.
  if (std::signal(SIGHUP, [](int /*signal_number*/) { std::raise(SIGTERM); }) == SIG_IGN) {
    std::signal(SIGHUP, SIG_IGN);
  }
}

void watch_display_connection(SDL_Window* window) {
  SDL_SysWMinfo info{};
  SDL_VERSION(&info.version);
  if (SDL_GetWindowWMInfo(window, &info) == SDL_TRUE && info.subsystem == SDL_SYSWM_X11) {
    // Xlib calls both handlers, and the default of each exits.
    XSetIOErrorHandler([](Display* /*display*/) { return 0; });
    XSetIOErrorExitHandler(info.info.x11.display, handle_lost_display, nullptr);
  }
}

bool is_termination_requested() { return termination_state.is_requested || is_display_lost(); }

bool is_display_lost() { return termination_state.is_display_lost; }

fs::path get_home_directory() {
  if (fs::path home = get_environment_variable("HOME"); home.is_absolute()) {
    return home;
  }
  if (const std::optional<fs::path> home = find_account_home_directory(getpwuid_r, getuid())) {
    return *home;
  }
  throw std::runtime_error("there is no home directory; set HOME, or give --data-dir a full path");
}

fs::path expand_home_directory(const fs::path& path) {
  const std::string& text = path.native();
  if (!text.starts_with('~')) {
    return path;
  }
  const std::size_t user_end = std::min(text.find('/'), text.size());
  const std::string user = text.substr(1, user_end - 1);
  if (const std::optional<fs::path> home =
          user.empty() ? get_home_directory() : find_account_home_directory(getpwnam_r, user.c_str())) {
    return home->native() + text.substr(user_end);
  }
  if (std::error_code ignored_error; fs::exists(path, ignored_error)) {
    return path;
  }
  throw InputError(
      std::format("there is no user {} for the path {}; write ~/ for your home directory", quote(user), quote(text)));
}

// Not SDL_GetPrefPath: it mishandles an empty XDG_DATA_HOME, and always creates the directory.
fs::path get_default_data_directory() {
  const fs::path data_home = get_environment_variable("XDG_DATA_HOME");
  return (data_home.is_absolute() ? data_home : get_home_directory() / ".local/share") / "brolly";
}

fs::path get_config_directory() {
  try {
    const fs::path config_home = get_environment_variable("XDG_CONFIG_HOME");
    return config_home.is_absolute() ? config_home : get_home_directory() / ".config";
  } catch (const std::runtime_error&) {
    return {};
  }
}

UserDirectories get_user_directories() {
  const fs::path temporary = "/var/tmp";
  try {
    const fs::path home = get_home_directory();
    return {home, find_xdg_user_directory(home, "XDG_DOCUMENTS_DIR").value_or(home / "Documents"),
            find_xdg_user_directory(home, "XDG_DOWNLOAD_DIR").value_or(home / "Downloads"), temporary};
  } catch (const std::runtime_error&) {
    return {.temporary = temporary};
  }
}

fs::path get_assets_directory() {
  const fs::path executable_directory = fs::read_symlink("/proc/self/exe").parent_path();
  const fs::path build_assets_directory = executable_directory / "assets";
  return fs::exists(build_assets_directory / "art") ? build_assets_directory
                                                    : executable_directory / BROLLY_INSTALLED_ASSETS;
}

ZonedTimestamp get_current_time() {
  const auto utc = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
  const std::time_t time = std::chrono::system_clock::to_time_t(utc);
  std::tm local_time{};
  // localtime_r is not required to reload the time zone.
  tzset();
  localtime_r(&time, &local_time);
  return {utc, std::chrono::seconds{local_time.tm_gmtoff}};
}

Duration get_uptime() {
  timespec time{};
  clock_gettime(CLOCK_BOOTTIME, &time);
  return std::chrono::seconds{time.tv_sec} + std::chrono::floor<Duration>(std::chrono::nanoseconds{time.tv_nsec});
}

// Uses gettext's precedence. SDL_GetPreferredLocales ignores LC_ALL and LC_MESSAGES, and puts LANG before LANGUAGE.
std::vector<std::string> get_preferred_languages() {
  std::vector<std::string> languages;
  for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string list = get_environment_variable(name);
    for (const std::string_view language : split(list, ':')) {
      if (!language.empty()) {
        languages.emplace_back(language);
      }
    }
    if (!list.empty() && std::string_view{name} != "LANGUAGE") {
      break;
    }
  }
  return languages;
}

bool is_stderr_terminal() { return isatty(STDERR_FILENO) != 0; }

std::pmr::memory_resource* get_huge_page_resource() {
  static HugePageResource resource;
  return &resource;
}

}  // namespace brolly::platform
