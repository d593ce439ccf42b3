#pragma once

#include <SDL.h>

#include <filesystem>
#include <string>

// Shared by the Linux implementation files.
namespace brolly::platform {

/// Returns an empty string if `name` is not set.
[[nodiscard]] inline std::string get_environment_variable(const char* name) {
  const char* value = SDL_getenv(name);
  return value == nullptr ? "" : value;
}

/// Returns the directory of the desktop's configuration files, or an empty path if there is no home directory.
[[nodiscard]] std::filesystem::path get_config_directory();

}  // namespace brolly::platform
