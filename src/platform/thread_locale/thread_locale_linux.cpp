#include <clocale>

#include "core/scoped_thread_locale.hpp"

namespace brolly {

ScopedThreadLocale::ScopedThreadLocale()
    : previous_locale_(uselocale(newlocale(LC_ALL_MASK, "C", nullptr)),
                       [](void* locale) { freelocale(uselocale(static_cast<locale_t>(locale))); }) {}

}  // namespace brolly
