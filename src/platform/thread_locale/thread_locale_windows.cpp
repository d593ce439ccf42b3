#include "core/scoped_thread_locale.hpp"

namespace brolly {

// SDL does not call setlocale on Windows, so the global locale stays "C".
ScopedThreadLocale::ScopedThreadLocale() : previous_locale_(nullptr, nullptr) {}

}  // namespace brolly
