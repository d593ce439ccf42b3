#pragma once

#include <memory>

namespace brolly {

/// Gives this thread its own "C" locale, so that it does not read the global one, which SDL_Init changes with
/// setlocale. A new thread does not inherit it. Each system has its own implementation file, in platform/thread_locale.
class ScopedThreadLocale {
 public:
  ScopedThreadLocale();

 private:
  /// Its deleter restores the thread's previous locale.
  std::unique_ptr<void, void (*)(void*)> previous_locale_;
};

}  // namespace brolly
