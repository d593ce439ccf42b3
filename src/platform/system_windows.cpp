#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <windows.h>

#include <atomic>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <ranges>
#include <ratio>
#include <stdexcept>
#include <string>
#include <system_error>
#include <tuple>
#include <utility>
#include <vector>

#include "platform/desktop.hpp"
#include "platform/event_pump.hpp"
#include "platform/system.hpp"
#include "render/sdl_handles.hpp"

namespace brolly::platform {
namespace {

namespace fs = std::filesystem;

/// Process-wide, like the console and its control handler.
struct ConsoleState {
  std::atomic<bool> is_termination_requested;
  /// True in brolly.exe if it has attached to its parent's console. brolly.com inherits that console instead.
  bool has_attached = false;
  UINT original_code_page = 0;
};
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): see ConsoleState
constinit ConsoleState console_state;

void restore_console_code_page() { SetConsoleOutputCP(console_state.original_code_page); }

/// Runs on a thread that Windows creates.
BOOL WINAPI handle_console_event(DWORD event) {
  console_state.is_termination_requested = true;
  EventPump::interrupt_wait();
  if (event == CTRL_CLOSE_EVENT) {
    // Windows ends the process when this handler returns, or after 5 s.
    Sleep(INFINITE);
  }
  return TRUE;
}

HANDLE get_stream_handle(std::FILE* stream) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the C runtime returns the handle as an integer
  return _fileno(stream) < 0 ? INVALID_HANDLE_VALUE : reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

/// Returns an empty path if the user has no such directory.
fs::path find_known_directory(const KNOWNFOLDERID& id) {
  render::UniqueHandle<wchar_t, CoTaskMemFree> path;
  return SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, std::out_ptr(path))) ? path.get()
                                                                                               : fs::path{};
}

fs::path get_known_directory(const KNOWNFOLDERID& id) {
  fs::path path = find_known_directory(id);
  if (path.empty()) {
    throw std::runtime_error("there is no user profile; give --data-dir a full path");
  }
  return path;
}

/// Returns the time since the epoch of FILETIME.
std::chrono::seconds to_seconds(FILETIME time) {
  using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
  return std::chrono::floor<std::chrono::seconds>(Ticks{std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime});
}

}  // namespace

void prepare_standard_streams() {
  console_state.has_attached = AttachConsole(ATTACH_PARENT_PROCESS) != FALSE;
  for (const auto& [stream, device] : {std::pair{stdin, "CONIN$"}, {stdout, "CONOUT$"}, {stderr, "CONOUT$"}}) {
    // A redirected stream already has a handle.
    if (console_state.has_attached && get_stream_handle(stream) == INVALID_HANDLE_VALUE) {
      std::ignore = std::freopen(device, "r+", stream);
    }
  }
  for (std::FILE* stream : {stdout, stderr}) {
    // Text mode would write CRLF, and would convert console output to the locale's code page.
    if (_fileno(stream) >= 0) {
      _setmode(_fileno(stream), _O_BINARY);
    }
  }
  if (DWORD mode = 0; GetConsoleMode(get_stream_handle(stderr), &mode) != FALSE) {
    SetConsoleMode(get_stream_handle(stderr), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  console_state.original_code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit(restore_console_code_page);
}

void prepare_process() {
  prepare_desktop_environment();
  // The shell does not wait for brolly.exe, so a later Ctrl+C in its console is meant for another program.
  if (console_state.has_attached) {
    restore_console_code_page();
    FreeConsole();
  }
}

void watch_termination_requests() { SetConsoleCtrlHandler(handle_console_event, TRUE); }

// A window keeps its desktop for as long as the process runs.
void watch_display_connection(SDL_Window* /*window*/) {}

bool is_termination_requested() { return console_state.is_termination_requested; }

bool is_display_lost() { return false; }

fs::path get_home_directory() { return get_known_directory(FOLDERID_Profile); }

// `~NAME` is left as it is, because it is an ordinary file name on Windows.
fs::path expand_home_directory(const fs::path& path) {
  return !path.empty() && *path.begin() == "~" ? fs::path{get_home_directory().native() + path.native().substr(1)}
                                               : path;
}

fs::path get_default_data_directory() { return get_known_directory(FOLDERID_RoamingAppData) / "brolly"; }

UserDirectories get_user_directories() {
  std::error_code ignored_error;
  return {find_known_directory(FOLDERID_Profile), find_known_directory(FOLDERID_Documents),
          find_known_directory(FOLDERID_Downloads), fs::temp_directory_path(ignored_error)};
}

fs::path get_assets_directory() {
  const render::UniqueHandle<char, SDL_free> directory{
      render::check_sdl_result(SDL_GetBasePath(), "find the program's directory")};
  return fs::path{directory.get()} / "assets";
}

// Not std::chrono::current_zone, for which libstdc++ has its own copy of the time zone rules.
ZonedTimestamp get_current_time() {
  constexpr std::chrono::sys_days kFileTimeEpoch{std::chrono::year{1601} / 1 / 1};
  FILETIME utc{};
  FILETIME local_time{};
  GetSystemTimeAsFileTime(&utc);
  FileTimeToLocalFileTime(&utc, &local_time);
  return {kFileTimeEpoch + to_seconds(utc), to_seconds(local_time) - to_seconds(utc)};
}

// steady_clock reads QueryPerformanceCounter, which includes the time in sleep and hibernation.
Duration get_uptime() { return std::chrono::floor<Duration>(std::chrono::steady_clock::now().time_since_epoch()); }

// Not SDL_GetPreferredLocales, which reads SDL's hints while the main thread sets them.
std::vector<std::string> get_preferred_languages() {
  ULONG language_count = 0;
  ULONG length = 0;
  GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &language_count, nullptr, &length);
  std::wstring list(length, L'\0');
  GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &language_count, list.data(), &length);
  // The names are ASCII, and each ends with a null character.
  std::vector<std::string> languages;
  for (const auto name : std::views::split(list, L'\0')) {
    if (!name.empty()) {
      languages.emplace_back(name.begin(), name.end());
    }
  }
  return languages;
}

// Not _isatty, which is also true for NUL.
bool is_stderr_terminal() {
  DWORD mode = 0;
  return GetConsoleMode(get_stream_handle(stderr), &mode) != FALSE;
}

// Large pages need the SeLockMemoryPrivilege, which users do not have.
std::pmr::memory_resource* get_huge_page_resource() { return std::pmr::new_delete_resource(); }

}  // namespace brolly::platform
