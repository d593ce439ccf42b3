#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/geometry.hpp"
#include "core/json.hpp"
#include "support/process.hpp"

namespace brolly::test {

/// Runs `brolly` on a private Xvfb server and sends it input through xdotool. The default window size is 1280×720,
/// as in HeadlessDriver, so HeadlessDriver::find_text_position locates its buttons.
///
/// The environment variable BROLLY_TEST_RENDERER sets a default for `--renderer`.
class XvfbDriver {
 public:
  static constexpr int kScreenWidth = 1600;
  static constexpr int kScreenHeight = 1000;

  /// Starts only the X server.
  XvfbDriver() : XvfbDriver(std::in_place, 24) {}
  /// Starts only the X server, with `colour_depth` bits. Only read_screen_bytes works at any depth.
  XvfbDriver(std::in_place_t /*tag*/, int colour_depth);
  /// Starts the X server and calls launch.
  explicit XvfbDriver(const Arguments& arguments);

  /// Starts the program as `launch` does, without waiting for its window.
  void start_program(const Arguments& arguments, const Arguments& environment = {},
                     const std::filesystem::path& program_path = BROLLY_PROGRAM);
  /// Terminates the previous process and starts a new one with the same data directory. Returns when its window has
  /// the focus and a rendered frame. `environment` holds NAME=VALUE entries.
  void launch(const Arguments& arguments, const Arguments& environment = {},
              const std::filesystem::path& program_path = BROLLY_PROGRAM);
  /// As `launch`, but runs `command` as it is.
  void launch_command(const Arguments& command);
  [[nodiscard]] Process& get_process() { return *program_; }
  [[nodiscard]] Process& get_server() { return server_; }
  /// Returns the value for DISPLAY.
  [[nodiscard]] const std::string& get_display_name() const { return display_name_; }
  [[nodiscard]] const std::filesystem::path& get_data_directory() const { return data_directory_.get_path(); }

  /// `keysyms` is a space-separated list, such as "Left space u Return Escape ctrl+q".
  void press_keys(const std::string& keysyms, Duration interval = 30ms) const;
  void send_key_down(const std::string& keysym) const;
  void send_key_up(const std::string& keysym) const;
  void click(Point position) const { drag(position, position); }
  void drag(Point from, Point to) const;
  /// Replaces the token WINDOW in `command` with the window id, and returns xdotool's standard output.
  std::string run_xdotool(const std::string& command) const;  // NOLINT(modernize-use-nodiscard): usually empty
  /// Returns `command` with a prefix that runs it on this X server.
  [[nodiscard]] Arguments make_display_command(const Arguments& command) const;

  /// Returns the output of `brolly show`, or an empty object if no game is saved.
  [[nodiscard]] Json read_saved_state(const std::string& game_id) const;
  /// Polls until a saved state satisfies `predicate`. Returns false on timeout.
  [[nodiscard]] bool wait_for_saved_state(const std::string& game_id,
                                          const std::function<bool(const Json&)>& predicate) const;
  /// Returns the output of `brolly records`.
  [[nodiscard]] Json read_records() const;
  /// Returns 0xRRGGBB at `position` in window coordinates.
  [[nodiscard]] std::uint32_t read_window_pixel(Point position) const;
  /// Returns 0xRRGGBB at `position` in screen coordinates. Starts no process, so it is fast enough for timing.
  [[nodiscard]] std::uint32_t read_screen_pixel(Point position) const;
  /// Returns the screen's xRGB pixels in row-major order.
  [[nodiscard]] std::vector<std::uint32_t> read_screen() const;
  /// Returns the server's framebuffer as an XWD file.
  [[nodiscard]] std::string read_screen_bytes() const;
  /// Returns the window's rectangle in screen coordinates, without the window manager's decorations.
  [[nodiscard]] Rect get_geometry() const;

 private:
  void wait_for_window();
  [[nodiscard]] std::vector<std::uint32_t> read_pixels(int first_index, int pixel_count) const;

  TempDirectory data_directory_;
  TempDirectory framebuffer_directory_;
  Process server_;
  std::string display_name_;
  std::optional<Process> program_;
  std::string window_id_;
};

}  // namespace brolly::test
