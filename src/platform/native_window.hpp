#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

struct SDL_Window;

// What SDL does not tell or do about a window, or does differently in each version. Each system has its own
// implementation file.
namespace brolly::platform {

struct WindowState {
  bool is_fullscreen = false;
  bool is_maximised = false;
  /// The top left corner of the frame; absent where the window system does not tell it.
  std::optional<std::pair<int, int>> position;
};

/// While the player drags or resizes a window, Windows runs a modal loop that blocks SDL's wait for events.
struct ModalLoopHandler {
  /// Called at least once at the start of a loop.
  std::function<void()> on_begin;
  /// Called about 30 times a second during a loop.
  std::function<void()> on_frame;
};

/// A connection to the X server, or null. SDL reveals its own only once there is a window.
using DisplayConnection = std::shared_ptr<void>;

/// Keep the result until SDL has connected: a server that loses its last client resets, and meanwhile refuses others.
[[nodiscard]] DisplayConnection connect_to_display();

/// Returns the number of SDL's screen coordinates in a window unit. It is 1 where the window system does the scaling.
/// Before there is a VideoSubsystem, it assumes the first video driver.
[[nodiscard]] float query_desktop_scale(const DisplayConnection& connection);

/// Whether SDL's window surface has the display's resolution, and is shown without a graphics driver.
[[nodiscard]] bool has_native_window_surface();

/// Whether the GPU back end must draw in an embedded window, instead of the one that the software back end uses.
[[nodiscard]] bool needs_child_window_for_gpu();

/// Gives the frame of the hidden `window` the desktop's theme, and a position inside the screen.
void prepare_window_frame(SDL_Window* window);

/// Returns the window manager's current view of `window`.
[[nodiscard]] WindowState query_window_state(SDL_Window* window);

/// Moves the top left corner of the frame of `window`, which must be shown, to `position`.
void move_window_frame(SDL_Window* window, std::pair<int, int> position);

/// Shows the hidden window `child` at the top left inside `parent`, which still receives all input. Until `child` is
/// painted, the pixels of `parent` remain. Returns false if the window system cannot do this.
[[nodiscard]] bool embed_window(SDL_Window* child, SDL_Window* parent);

/// `handler` must outlive `window`.
void watch_modal_loops(SDL_Window* window, const ModalLoopHandler& handler);

/// Waits for an event, and pumps it into SDL's queue. Returns false if there is none. It may return before `timeout`,
/// and returns at most about 1 ms after it.
[[nodiscard]] bool wait_for_queued_event(std::chrono::milliseconds timeout);

}  // namespace brolly::platform
