#pragma once

#include <filesystem>
#include <memory_resource>
#include <string>
#include <vector>

#include "core/date.hpp"
#include "core/random.hpp"
#include "core/time.hpp"
#include "platform/user_directories.hpp"

struct SDL_Window;

// Operating system services. Each system has its own implementation file.
namespace brolly::platform {

/// Makes standard output and error write UTF-8 with LF line endings, to the console unless they are redirected. Call it
/// before any of the streams is used.
void prepare_standard_streams();

/// Sets process-wide state for running in a window. Call it before any thread starts.
void prepare_process();

/// Makes Ctrl+C and the closing of the terminal termination requests, like SIGTERM. Call it straight after SDL_Init.
void watch_termination_requests();
/// Makes the loss of the connection to `window`'s display a termination request, instead of an immediate exit.
void watch_display_connection(SDL_Window* window);
/// Returns true once the event pump has seen SIGTERM, SIGINT, SIGHUP or a lost display. Unlike after a click on the
/// close button, nobody may be there to answer a dialog.
[[nodiscard]] bool is_termination_requested();
/// If true, the window and SDL must not be used or destroyed: Xlib would block or exit.
[[nodiscard]] bool is_display_lost();

/// Returns the user's profile on Windows. On Linux it returns $HOME or, if that is not an absolute path, the user's
/// entry in the password database. Throws std::runtime_error if there is none.
[[nodiscard]] std::filesystem::path get_home_directory();
/// Replaces a leading `~`, or on Linux `~USER`, in `path`, which a shell does not do in `--option=~/file`. Throws
/// InputError for an unknown USER, unless `path` exists as written.
[[nodiscard]] std::filesystem::path expand_home_directory(const std::filesystem::path& path);
/// Returns the directory of the save file, which may not exist yet.
[[nodiscard]] std::filesystem::path get_default_data_directory();
[[nodiscard]] std::filesystem::path get_assets_directory();
[[nodiscard]] UserDirectories get_user_directories();

[[nodiscard]] ZonedTimestamp get_current_time();
/// Reads a monotonic clock which, unlike std::chrono::steady_clock, also runs while the computer is suspended.
[[nodiscard]] Duration get_uptime();
[[nodiscard]] Seed generate_seed();
/// Returns locale names such as "zh_TW", most preferred first.
[[nodiscard]] std::vector<std::string> get_preferred_languages();

[[nodiscard]] bool is_stderr_terminal();

/// Allocates huge pages, for randomly accessed tables of many megabytes. With normal pages, nearly every read would
/// miss the TLB as well as the data cache.
[[nodiscard]] std::pmr::memory_resource* get_huge_page_resource();

}  // namespace brolly::platform
