#include <SDL_syswm.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>
#include <vector>

#include "core/parsing.hpp"
#include "platform/native_window.hpp"
#include "platform/xlib_linux.hpp"
#include "render/sdl_handles.hpp"

namespace brolly::platform {
namespace {

struct X11Window {
  Display* display = nullptr;
  ::Window id = 0;
};

bool is_video_driver(std::string_view name) { return SDL_GetCurrentVideoDriver() == name; }

std::optional<X11Window> find_x11_window(SDL_Window* window) {
  SDL_SysWMinfo info{};
  SDL_VERSION(&info.version);
  return SDL_GetWindowWMInfo(window, &info) == SDL_TRUE && info.subsystem == SDL_SYSWM_X11
             ? std::optional{X11Window{info.info.x11.display, info.info.x11.window}}
             : std::nullopt;
}

/// Returns the items of a 32-bit property, or none if it is not set.
std::vector<unsigned long> read_window_property(X11Window window, const char* name) {
  constexpr long kMaxItemCount = 64;
  Atom type = 0;
  int item_bit_count = 0;
  unsigned long item_count = 0;
  unsigned long unread_byte_count = 0;
  render::UniqueHandle<unsigned char, XFree> data;
  XGetWindowProperty(window.display, window.id, XInternAtom(window.display, name, False), 0, kMaxItemCount, False,
                     AnyPropertyType, &type, &item_bit_count, &item_count, &unread_byte_count, std::out_ptr(data));
  const auto* items = reinterpret_cast<const unsigned long*>(data.get());
  return {items, items + (item_bit_count == 32 ? item_count : 0)};
}

std::pair<int, int> query_frame_position(X11Window window) {
  int x = 0;
  int y = 0;
  ::Window child = 0;
  XTranslateCoordinates(window.display, window.id, XDefaultRootWindow(window.display), 0, 0, &x, &y, &child);
  // Left, right, top and bottom.
  std::vector<unsigned long> extents = read_window_property(window, "_NET_FRAME_EXTENTS");
  extents.resize(4);
  return {x - static_cast<int>(extents[0]), y - static_cast<int>(extents[2])};
}

}  // namespace

DisplayConnection connect_to_display() {
  return render::UniqueHandle<Display, XCloseDisplay>{load_shared_library(kXlibLibrary) ? XOpenDisplay(nullptr)
                                                                                        : nullptr};
}

float query_desktop_scale(const DisplayConnection& connection) {
  constexpr float kUnscaledDpi = 96;
  constexpr float kMaxScale = 8;
  const bool is_x11 = connection && (SDL_GetCurrentVideoDriver() == nullptr || is_video_driver("x11"));
  const char* resources = is_x11 ? XResourceManagerString(static_cast<Display*>(connection.get())) : nullptr;
  float dpi = kUnscaledDpi;
  constexpr std::string_view kKey = "Xft.dpi:";
  for (const std::string_view line : split(resources == nullptr ? "" : resources, '\n')) {
    if (line.starts_with(kKey)) {
      const std::string_view value = trim(line.substr(kKey.size()));
      std::from_chars(value.begin(), value.end(), dpi);
    }
  }
  return dpi > kUnscaledDpi ? std::min(dpi / kUnscaledDpi, kMaxScale) : 1;
}

bool has_native_window_surface() {
  // For a 30-bit display SDL 2.26 has no pixel format, and sdl2-compat's surface takes the colours for HDR.
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(0, &mode);
  return !is_video_driver("wayland") && !is_video_driver("KMSDRM") && mode.format != SDL_PIXELFORMAT_UNKNOWN &&
         SDL_PIXELLAYOUT(mode.format) != SDL_PACKEDLAYOUT_2101010;
}

// For OpenGL, SDL would replace the window with one that has another visual.
bool needs_child_window_for_gpu() { return has_native_window_surface(); }

// The window manager does this.
void prepare_window_frame(SDL_Window* /*window*/) {}

// SDL 2.26's flags miss a change to full screen by an X11 window manager, and any version's flags can be older than the
// size that it reports.
WindowState query_window_state(SDL_Window* window) {
  const std::optional<X11Window> x11_window = find_x11_window(window);
  if (!x11_window) {
    const Uint32 flags = SDL_GetWindowFlags(window);
    return {(flags & SDL_WINDOW_FULLSCREEN) != 0, (flags & SDL_WINDOW_MAXIMIZED) != 0};
  }
  const std::vector<Atom> states = read_window_property(*x11_window, "_NET_WM_STATE");
  const auto has_state = [&](const char* name) {
    return std::ranges::contains(states, XInternAtom(x11_window->display, name, False));
  };
  return {has_state("_NET_WM_STATE_FULLSCREEN"),
          has_state("_NET_WM_STATE_MAXIMIZED_VERT") && has_state("_NET_WM_STATE_MAXIMIZED_HORZ"),
          query_frame_position(*x11_window)};
}

// SDL 2.26 puts the frame at a new window's position, and later versions put the client area there.
void move_window_frame(SDL_Window* window, std::pair<int, int> position) {
  if (const std::optional<X11Window> x11_window = find_x11_window(window)) {
    // Openbox ignores a request for the position that the client area already has.
    for (const int offset : {1, 0}) {
      XMoveWindow(x11_window->display, x11_window->id, position.first + offset, position.second);
    }
  }
}

bool embed_window(SDL_Window* child, SDL_Window* parent) {
  const std::optional<X11Window> x11_child = find_x11_window(child);
  const std::optional<X11Window> x11_parent = find_x11_window(parent);
  if (!x11_child || !x11_parent) {
    return false;
  }
  // The input events that the child does not select propagate to its parent.
  XSelectInput(x11_child->display, x11_child->id, ExposureMask | StructureNotifyMask);
  XReparentWindow(x11_child->display, x11_child->id, x11_parent->id, 0, 0);
  XMapWindow(x11_child->display, x11_child->id);
  XSync(x11_child->display, False);
  return true;
}

// The window manager is another process, so it never blocks this one.
void watch_modal_loops(SDL_Window* /*window*/, const ModalLoopHandler& /*handler*/) {}

bool wait_for_queued_event(std::chrono::milliseconds timeout) {
  return SDL_WaitEventTimeout(nullptr, static_cast<int>(timeout.count())) != 0;
}

}  // namespace brolly::platform
