#pragma once

#include <SDL.h>

// The program loads the desktop's libraries at run time, as SDL does, so that it starts on a system that lacks some.

namespace brolly::platform {

/// Loads `library_name` for the rest of the process's life. Returns false if it is not installed.
[[nodiscard]] inline bool load_shared_library(const char* library_name) {
  return SDL_LoadObject(library_name) != nullptr;
}

/// `library_name` must be installed.
template <typename Symbol>
[[nodiscard]] Symbol* get_library_symbol(const char* library_name, const char* symbol_name) {
  return reinterpret_cast<Symbol*>(SDL_LoadFunction(SDL_LoadObject(library_name), symbol_name));
}

}  // namespace brolly::platform

/// Hides the global function `name` behind a function object that looks it up in `library_name` on the first call.
// NOLINTBEGIN(cppcoreguidelines-macro-usage,bugprone-macro-parentheses): `name` is used as an identifier and as text
#define BROLLY_IMPORT_FUNCTION(library_name, name)                                           \
  inline constexpr auto name = [](auto&&... arguments) {                                     \
    static const auto kFunction = get_library_symbol<decltype(::name)>(library_name, #name); \
    return kFunction(static_cast<decltype(arguments)>(arguments)...);                        \
  }
// NOLINTEND(cppcoreguidelines-macro-usage,bugprone-macro-parentheses)
