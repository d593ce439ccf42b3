#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdlib>
#include <format>
#include <fstream>

#include "core/files.hpp"
#include "core/parsing.hpp"
#include "support/xvfb_driver.hpp"

namespace brolly::test {

XvfbDriver::XvfbDriver(std::in_place_t /*tag*/, int colour_depth)
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0",
               std::format("{}x{}x{}", kScreenWidth, kScreenHeight, colour_depth), "-fbdir",
               framebuffer_directory_.get_path(), "-nolisten", "tcp", "-noreset", "-nocursor"}) {
  if (!wait_until([&] { return server_.read_stdout().ends_with('\n'); })) {
    throw std::runtime_error("Xvfb printed no display number within the 20 s timeout; stderr: " +
                             server_.read_stderr());
  }
  display_name_ = std::format(":{}", trim(server_.read_stdout()));
}

XvfbDriver::XvfbDriver(const Arguments& arguments) : XvfbDriver() { launch(arguments); }

Arguments XvfbDriver::make_display_command(const Arguments& command) const {
  Arguments full_command{"env",
                         "-u",
                         "WAYLAND_DISPLAY",
                         "-u",
                         "LANGUAGE",
                         "LC_ALL=C",
                         "SDL_AUDIODRIVER=dummy",
                         "DBUS_SESSION_BUS_ADDRESS=disabled:",
                         "GTK_THEME=Adwaita",
                         "DISPLAY=" + display_name_};
  full_command.insert(full_command.end(), command.begin(), command.end());
  return full_command;
}

void XvfbDriver::start_program(const Arguments& arguments, const Arguments& environment,
                               const std::filesystem::path& program_path) {
  program_.reset();
  Arguments command = environment;
  command.insert(command.end(), {program_path, "--data-dir", data_directory_.get_path()});
  command.insert(command.end(), arguments.begin(), arguments.end());
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no thread modifies the environment
  const char* renderer = std::getenv("BROLLY_TEST_RENDERER");
  if (renderer != nullptr && !std::ranges::contains(arguments, "--renderer")) {
    command.insert(command.end(), {"--renderer", renderer});
  }
  program_.emplace(make_display_command(command));
}

void XvfbDriver::launch(const Arguments& arguments, const Arguments& environment,
                        const std::filesystem::path& program_path) {
  start_program(arguments, environment, program_path);
  wait_for_window();
}

void XvfbDriver::launch_command(const Arguments& command) {
  program_.emplace(make_display_command(command));
  wait_for_window();
}

void XvfbDriver::wait_for_window() {
  const auto has_window_or_exited = [&] {
    Process search_process{make_display_command({"xdotool", "search", "--onlyvisible", "--name", "^Brolly Arcade$"})};
    search_process.wait_for_exit();
    window_id_ = trim(search_process.read_stdout());
    return !window_id_.empty() || program_->has_exited();
  };
  if (!wait_until(has_window_or_exited) || window_id_.empty() ||
      !wait_until([&] { return read_window_pixel({240, 240}) != 0; })) {
    throw std::runtime_error("no window with a rendered frame within the 20 s timeout; stderr: " +
                             program_->read_stderr());
  }
  run_xdotool("windowfocus --sync WINDOW");
}

std::string XvfbDriver::run_xdotool(const std::string& command) const {
  Arguments arguments{"xdotool"};
  for (const std::string_view token : split_tokens(command)) {
    arguments.emplace_back(token == "WINDOW" ? window_id_ : token);
  }
  return capture_output(make_display_command(arguments));
}

void XvfbDriver::press_keys(const std::string& keysyms, Duration interval) const {
  run_xdotool(std::format("key --delay {} {}", interval / 1ms, keysyms));
}

void XvfbDriver::send_key_down(const std::string& keysym) const { run_xdotool("keydown " + keysym); }

void XvfbDriver::send_key_up(const std::string& keysym) const { run_xdotool("keyup " + keysym); }

void XvfbDriver::drag(Point from, Point to) const {
  const auto format_move_command = [](Point position) {
    return std::format("mousemove --window WINDOW {:.0f} {:.0f}", position.x, position.y);
  };
  run_xdotool(std::format("{} mousedown 1 {} {} mouseup 1", format_move_command(from),
                          format_move_command(lerp(from, to, 0.5F)), format_move_command(to)));
}

Json XvfbDriver::read_saved_state(const std::string& game_id) const {
  Process show_process{{BROLLY_PROGRAM, "show", game_id, "--data-dir", data_directory_.get_path()}};
  return show_process.wait_for_exit() == 0 ? Json::parse(show_process.read_stdout()) : Json::object();
}

bool XvfbDriver::wait_for_saved_state(const std::string& game_id,
                                      const std::function<bool(const Json&)>& predicate) const {
  return wait_until([&] {
    const Json state = read_saved_state(game_id);
    return !state.empty() && predicate(state);
  });
}

Json XvfbDriver::read_records() const {
  return Json::parse(capture_output({BROLLY_PROGRAM, "records", "--data-dir", data_directory_.get_path()}));
}

Rect XvfbDriver::get_geometry() const {
  // xdotool adds the offset of the window decorations twice, so this uses xwininfo.
  const std::string report = capture_output(make_display_command({"xwininfo", "-id", window_id_}));
  const auto read_field = [&](const std::string& label) {
    return std::stof(report.substr(report.find(label) + label.size()));
  };
  return {read_field("Absolute upper-left X:"), read_field("Absolute upper-left Y:"), read_field("Width:"),
          read_field("Height:")};
}

std::vector<std::uint32_t> XvfbDriver::read_pixels(int first_index, int pixel_count) const {
  std::vector<std::uint32_t> pixels(pixel_count);
  std::ifstream file{framebuffer_directory_ / "Xvfb_screen0", std::ios::binary};
  // The pixel data is at the end of the XWD file.
  file.seekg(4 * (first_index - kScreenWidth * kScreenHeight), std::ios::end);
  file.read(reinterpret_cast<char*>(pixels.data()), 4 * pixel_count);
  return pixels;
}

std::vector<std::uint32_t> XvfbDriver::read_screen() const { return read_pixels(0, kScreenWidth * kScreenHeight); }

std::string XvfbDriver::read_screen_bytes() const {
  return read_file(framebuffer_directory_ / "Xvfb_screen0", 64 << 20);
}

std::uint32_t XvfbDriver::read_screen_pixel(Point position) const {
  return read_pixels(static_cast<int>(position.y) * kScreenWidth + static_cast<int>(position.x), 1).front() & 0xffffffU;
}

std::uint32_t XvfbDriver::read_window_pixel(Point position) const {
  return read_screen_pixel(get_geometry().get_origin() + position);
}

}  // namespace brolly::test
