#include <SDL.h>
#include <SDL_syswm.h>
#include <windows.h>
// These two need the types of windows.h.
#include <commctrl.h>
#include <dwmapi.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "platform/desktop.hpp"
#include "platform/event_pump.hpp"
#include "platform/native_window.hpp"

namespace brolly::platform {
namespace {

constexpr UINT_PTR kModalLoopTimerId = 1;
constexpr UINT kModalLoopFrameMilliseconds = 30;

/// Returns null for another video driver, such as SDL's dummy one.
HWND find_window_handle(SDL_Window* window) {
  SDL_SysWMinfo info{};
  SDL_VERSION(&info.version);
  return SDL_GetWindowWMInfo(window, &info) == SDL_TRUE ? info.info.win.window : nullptr;
}

void apply_title_bar_theme(HWND handle) {
  constexpr DWORD kUseImmersiveDarkMode = 20;
  const BOOL is_dark = is_dark_theme_preferred() ? TRUE : FALSE;
  DwmSetWindowAttribute(handle, kUseImmersiveDarkMode, &is_dark, sizeof is_dark);
}

/// Moves the frame to `position`, or as near to it as its monitor's work area allows, and shrinks it to fit that area.
/// Windows itself lets a title bar lie above the screen.
void fit_frame_to_work_area(HWND handle, std::pair<int, int> position) {
  RECT frame{};
  MONITORINFO monitor{.cbSize = sizeof monitor};
  GetWindowRect(handle, &frame);
  GetMonitorInfoW(MonitorFromWindow(handle, MONITOR_DEFAULTTONEAREST), &monitor);
  const RECT& area = monitor.rcWork;
  const LONG width = std::min(frame.right - frame.left, area.right - area.left);
  const LONG height = std::min(frame.bottom - frame.top, area.bottom - area.top);
  SetWindowPos(handle, nullptr, std::clamp<LONG>(position.first, area.left, area.right - width),
               std::clamp<LONG>(position.second, area.top, area.bottom - height), width, height,
               SWP_NOZORDER | SWP_NOACTIVATE);
}

std::pair<int, int> query_frame_position(HWND handle) {
  RECT frame{};
  GetWindowRect(handle, &frame);
  return {frame.left, frame.top};
}

/// `user_data` is a ModalLoopHandler. An exception must not propagate through the system's stack frames.
// NOLINTNEXTLINE(bugprone-exception-escape): it ends the program instead
LRESULT CALLBACK handle_window_message(HWND handle, UINT message, WPARAM w_parameter, LPARAM l_parameter,
                                       UINT_PTR /*subclass_id*/, DWORD_PTR user_data) noexcept {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): SetWindowSubclass stores the pointer as an integer
  const auto& handler = *reinterpret_cast<const ModalLoopHandler*>(user_data);
  switch (message) {
    case WM_ENTERSIZEMOVE:
    case WM_ENTERMENULOOP: SetTimer(handle, kModalLoopTimerId, kModalLoopFrameMilliseconds, nullptr); [[fallthrough]];
    // A button that is held on the frame blocks before the pointer moves. At the end of the session, Windows ends the
    // process without returning to the main loop.
    case WM_NCLBUTTONDOWN:
    case WM_NCRBUTTONDOWN:
    case WM_QUERYENDSESSION:
      handler.on_begin();
      EventPump::interrupt_wait();
      break;
    case WM_EXITSIZEMOVE:
    case WM_EXITMENULOOP: KillTimer(handle, kModalLoopTimerId); break;
    case WM_TIMER:
      if (w_parameter == kModalLoopTimerId) {
        handler.on_frame();
      }
      break;
    case WM_SETTINGCHANGE: apply_title_bar_theme(handle); break;
    default: break;
  }
  return DefSubclassProc(handle, message, w_parameter, l_parameter);
}

}  // namespace

DisplayConnection connect_to_display() { return nullptr; }

// The manifest makes SDL's screen coordinates pixels on every monitor.
float query_desktop_scale(const DisplayConnection& /*connection*/) {
  return static_cast<float>(GetDpiForSystem()) / USER_DEFAULT_SCREEN_DPI;
}

bool has_native_window_surface() { return true; }

// Direct3D 9, which SDL prefers, can alternate with GDI in one window.
bool needs_child_window_for_gpu() { return false; }

void prepare_window_frame(SDL_Window* window) {
  HWND handle = find_window_handle(window);
  apply_title_bar_theme(handle);
  if (const WindowState state = query_window_state(window); !state.is_fullscreen && !state.is_maximised) {
    fit_frame_to_work_area(handle, query_frame_position(handle));
  }
}

WindowState query_window_state(SDL_Window* window) {
  const Uint32 flags = SDL_GetWindowFlags(window);
  return {(flags & SDL_WINDOW_FULLSCREEN) != 0, (flags & SDL_WINDOW_MAXIMIZED) != 0,
          query_frame_position(find_window_handle(window))};
}

void move_window_frame(SDL_Window* window, std::pair<int, int> position) {
  fit_frame_to_work_area(find_window_handle(window), position);
}

bool embed_window(SDL_Window* /*child*/, SDL_Window* /*parent*/) { return false; }

void watch_modal_loops(SDL_Window* window, const ModalLoopHandler& handler) {
  SetWindowSubclass(find_window_handle(window), handle_window_message, 0, reinterpret_cast<DWORD_PTR>(&handler));
}

// SDL 2.26 times out through SetTimer, which fires on the 15.6 ms system tick and so would skip frames.
bool wait_for_queued_event(std::chrono::milliseconds timeout) {
  constexpr std::chrono::milliseconds kMaxTimerError{32};
  if (timeout > kMaxTimerError) {
    return SDL_WaitEventTimeout(nullptr, static_cast<int>((timeout - kMaxTimerError / 2).count())) != 0;
  }
  // An event from another thread does not end this wait, so it is at most kMaxTimerError late.
  const bool has_event = SDL_HasEvents(SDL_QUIT, SDL_POLLSENTINEL - 1) == SDL_TRUE ||
                         SDL_HasEvent(SDL_USEREVENT) == SDL_TRUE ||
                         MsgWaitForMultipleObjectsEx(0, nullptr, static_cast<DWORD>(timeout.count()), QS_ALLINPUT,
                                                     MWMO_INPUTAVAILABLE) != WAIT_TIMEOUT;
  SDL_PumpEvents();
  return has_event;
}

}  // namespace brolly::platform
