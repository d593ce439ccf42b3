#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

namespace brolly::render {

template <auto Free>
struct HandleDeleter {
  void operator()(auto* pointer) const { Free(pointer); }
};

/// Owns a handle from a C library, and releases it with `Free`.
template <typename T, auto Free>
using UniqueHandle = std::unique_ptr<T, HandleDeleter<Free>>;

using SurfacePtr = UniqueHandle<SDL_Surface, SDL_FreeSurface>;

[[noreturn]] inline void throw_sdl_error(const std::string& operation) {
  throw std::runtime_error("cannot " + operation + ": " + SDL_GetError());
}

template <typename T>
T* check_sdl_result(T* result, const std::string& operation) {
  if (result == nullptr) {
    throw_sdl_error(operation);
  }
  return result;
}

}  // namespace brolly::render
