// measure_window INPUT... -- COMMAND...: runs a program on an otherwise empty X display, and prints what a player would
// notice, one "NAME VALUE" line each. An INPUT is a keysym, or X,Y for a click at fractions of the window's size.
// tests/bench/compare runs it.

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdint>
#include <filesystem>
#include <format>
#include <fstream>
#include <iostream>
#include <optional>
#include <ranges>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;
using Pixels = std::vector<std::uint32_t>;

/// The program under test. The destructor kills it.
class MeasuredProcess {
 public:
  /// `command` is followed by a null pointer.
  explicit MeasuredProcess(char** command) {
    if (posix_spawnp(&id_, *command, nullptr, nullptr, command, environ) != 0) {
      throw std::runtime_error(std::format("cannot start {}", *command));
    }
  }
  MeasuredProcess(const MeasuredProcess&) = delete;
  MeasuredProcess& operator=(const MeasuredProcess&) = delete;
  ~MeasuredProcess() {
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }

  [[nodiscard]] Milliseconds read_cpu_time() const {
    clockid_t clock = 0;
    timespec time{};
    clock_getcpuclockid(id_, &clock);
    clock_gettime(clock, &time);
    return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
  }
  [[nodiscard]] double read_peak_megabytes() const {
    return read_status_field(std::format("/proc/{}", id_), "VmHWM:") / 1024;
  }
  [[nodiscard]] double count_wake_ups() const {
    double count = 0;
    for (const auto& thread : std::filesystem::directory_iterator{std::format("/proc/{}/task", id_)}) {
      count += read_status_field(thread, "voluntary_ctxt_switches:");
    }
    return count;
  }

 private:
  static double read_status_field(const std::filesystem::path& directory, const std::string& label) {
    std::ifstream file{directory / "status"};
    for (std::string token; file >> token && token != label;) {
    }
    double value = 0;
    file >> value;
    return value;
  }

  pid_t id_ = 0;
};

/// Watches the whole screen through XDamage, and sends input through XTest.
class ScreenMonitor {
 public:
  ScreenMonitor() {
    if (display_ == nullptr) {
      throw std::runtime_error("cannot open DISPLAY");
    }
    int event_base = 0;
    int error_base = 0;
    XDamageQueryExtension(display_, &event_base, &error_base);
    XDamageCreate(display_, XDefaultRootWindow(display_), XDamageReportRawRectangles);
  }

  /// Returns the time of the next drawing operation, or std::nullopt after `timeout`.
  std::optional<Clock::time_point> wait_for_drawing(std::chrono::milliseconds timeout) {
    pollfd connection{XConnectionNumber(display_), POLLIN, 0};
    if (XPending(display_) == 0 && poll(&connection, 1, static_cast<int>(timeout.count())) <= 0) {
      return std::nullopt;
    }
    const Clock::time_point time = Clock::now();
    for (XEvent event; XPending(display_) > 0;) {
      XNextEvent(display_, &event);
    }
    return time;
  }

  /// Returns the number of frames until the screen is still, or until `deadline`.
  int count_frames(Clock::time_point deadline) {
    constexpr auto kMinFrameInterval = 3ms;
    int frame_count = 0;
    Clock::time_point previous_time = Clock::now();
    for (std::optional<Clock::time_point> time; (time = wait_for_drawing(150ms)) && *time < deadline;) {
      frame_count += *time - std::exchange(previous_time, *time) > kMinFrameInterval ? 1 : 0;
    }
    return frame_count;
  }

  Pixels read_pixels() {
    XImage* image = XGetImage(display_, XDefaultRootWindow(display_), 0, 0, XDisplayWidth(display_, 0),
                              XDisplayHeight(display_, 0), AllPlanes, ZPixmap);
    const auto* first = reinterpret_cast<const std::uint32_t*>(image->data);
    Pixels pixels(first, first + image->width * image->height);
    XDestroyImage(image);
    return pixels;
  }

  /// Gives the focus to the largest visible window, as a window manager would. Later clicks are relative to it.
  void focus_main_window() {
    Window unused = 0;
    Window* children = nullptr;
    unsigned child_count = 0;
    XQueryTree(display_, XDefaultRootWindow(display_), &unused, &unused, &children, &child_count);
    for (const Window child : std::span{children, child_count}) {
      XWindowAttributes attributes{};
      XGetWindowAttributes(display_, child, &attributes);
      if (attributes.map_state == IsViewable && attributes.width > window_.width) {
        window_ = attributes;
        XSetInputFocus(display_, child, RevertToPointerRoot, CurrentTime);
      }
    }
    XFree(children);
    move_pointer("0.5,0.995");
  }

  void move_pointer(const std::string& fractions) {
    XTestFakeMotionEvent(
        display_, 0, window_.x + static_cast<int>(std::stod(fractions) * window_.width),
        window_.y + static_cast<int>(std::stod(fractions.substr(fractions.find(',') + 1)) * window_.height), 0);
    XSync(display_, False);
  }

  void send_input(const std::string& input) {
    const KeyCode key = XKeysymToKeycode(display_, XStringToKeysym(input.c_str()));
    for (const int is_pressed : {True, False}) {
      input.contains(',') ? XTestFakeButtonEvent(display_, Button1, is_pressed, 0)
                          : XTestFakeKeyEvent(display_, key, is_pressed, 0);
    }
    XFlush(display_);
  }

 private:
  Display* display_ = XOpenDisplay(nullptr);
  XWindowAttributes window_{};
};

/// An empty window has fewer colours.
bool has_picture(const Pixels& pixels) {
  constexpr std::size_t kMinColourCount = 24;
  std::set<std::uint32_t> colours;
  return std::ranges::any_of(pixels | std::views::stride(5), [&](std::uint32_t pixel) {
    colours.insert(pixel);
    return colours.size() >= kMinColourCount;
  });
}

void print_figure(const char* name, double value) { std::cout << name << ' ' << value << '\n'; }

/// Prints nothing for an input that changes nothing.
void measure_input(ScreenMonitor& screen, const MeasuredProcess& process, const std::string& input) {
  if (input.contains(',')) {
    screen.move_pointer(input);
  }
  screen.count_frames(Clock::now() + 600ms);
  const Pixels previous_pixels = screen.read_pixels();
  const Milliseconds previous_cpu_time = process.read_cpu_time();
  const Clock::time_point input_time = Clock::now();
  screen.send_input(input);
  for (std::optional<Clock::time_point> time; (time = screen.wait_for_drawing(250ms)) && *time < input_time + 500ms;) {
    if (screen.read_pixels() != previous_pixels) {
      print_figure("input_delay_ms", Milliseconds{*time - input_time}.count());
      print_figure("frames_per_input", 1 + screen.count_frames(input_time + 1s));
      print_figure("cpu_ms_per_input", (process.read_cpu_time() - previous_cpu_time).count());
      return;
    }
  }
}

void measure_program(std::span<char*> inputs, char** command) {
  ScreenMonitor screen;
  std::ignore = screen.read_pixels();
  screen.wait_for_drawing(0ms);
  const Clock::time_point launch_time = Clock::now();
  const MeasuredProcess process{command};
  std::optional<Clock::time_point> picture_time;
  while ((picture_time = screen.wait_for_drawing(10s)) && !has_picture(screen.read_pixels())) {
  }
  if (!picture_time) {
    throw std::runtime_error(std::format("{} showed no picture within 10 s", *command));
  }
  print_figure("start_up_ms", Milliseconds{*picture_time - launch_time}.count());
  if (inputs.empty()) {
    return;
  }
  screen.count_frames(Clock::now() + 2s);
  screen.focus_main_window();
  std::this_thread::sleep_for(500ms);
  const double previous_wake_up_count = process.count_wake_ups();
  std::this_thread::sleep_for(2s);
  print_figure("idle_wake_ups_per_s", std::max(0.0, process.count_wake_ups() - previous_wake_up_count) / 2);
  for (const char* input : inputs) {
    measure_input(screen, process, input);
  }
  print_figure("peak_memory_mb", process.read_peak_megabytes());
}

}  // namespace

int main(int argc, char** argv) try {
  char** separator = std::find(argv + 1, argv + argc, std::string_view{"--"});
  if (argv + argc - separator < 2) {
    throw std::runtime_error("usage: measure_window INPUT... -- COMMAND...");
  }
  measure_program({argv + 1, separator}, separator + 1);
} catch (const std::exception& error) {
  std::cerr << "measure_window: " << error.what() << '\n';
  return 1;
}
