#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "render/draw_list.hpp"

namespace brolly::platform {

enum class RendererChoice : std::uint8_t { automatic, gpu, software };

inline constexpr const char* kWindowTitle = "Brolly Arcade";
inline constexpr render::PixelSize kMinWindowSize{480, 480};
inline constexpr render::PixelSize kMaxWindowSize{7680, 7680};

/// The size and position are those that the window has when it is neither maximised nor full screen.
struct WindowGeometry {
  /// In window units, which are larger than pixels on a HiDPI display.
  render::PixelSize size{1280, 720};
  /// The top left corner of the frame, in screen coordinates; centred if absent.
  std::optional<std::pair<int, int>> position;
  bool is_maximised = false;
  bool operator==(const WindowGeometry&) const = default;
};

}  // namespace brolly::platform
