#pragma once

#include <string>

// The desktop session's settings and services. Each system has its own implementation file.
namespace brolly::platform {

/// Sets the environment variables and hints that SDL and the desktop's libraries read. Call it before any thread
/// starts.
void prepare_desktop_environment();

/// Returns a comma-separated list of the SDL video drivers that can show a window, best first.
[[nodiscard]] std::string get_video_drivers();

/// If false, OpenGL can only be a CPU rasteriser. If true, it still may be: only loading the driver tells.
[[nodiscard]] bool has_gpu_device();

/// Takes about 1 ms, and at most 100 ms.
[[nodiscard]] bool is_dark_theme_preferred();

/// Whether a desktop launcher started this process, in which case nobody reads its standard error.
[[nodiscard]] bool is_launched_from_desktop();

/// Stops the system's audio libraries from writing to standard error, as they do where there is no device.
void silence_audio_diagnostics();

}  // namespace brolly::platform
