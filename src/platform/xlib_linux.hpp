#pragma once

#include <X11/Xlib.h>

#include "platform/shared_library_linux.hpp"

namespace brolly::platform {

/// It is installed if SDL has an X11 window. Otherwise, check with load_shared_library.
inline constexpr const char* kXlibLibrary = "libX11.so.6";

// NOLINTBEGIN(readability-identifier-naming): Xlib's names
BROLLY_IMPORT_FUNCTION(kXlibLibrary, XCloseDisplay);
BROLLY_IMPORT_FUNCTION(kXlibLibrary, XDefaultRootWindow);
BROLLY_IMPORT_FUNCTION(kXlibLibrary, XFree);
BROLLY_IMPORT_FUNCTION(kXlibLibrary, XGetWindowProperty);
BROLLY_IMPORT_FUNCTION(kXlibLibrary, XInternAtom);
BROLLY_IMPORT_FUNCTION(kXlibLibrary, XMapWindow);
BROLLY_IMPORT_FUNCTION(kXlibLibrary, XMoveWindow);
BROLLY_IMPORT_FUNCTION(kXlibLibrary, XOpenDisplay);
BROLLY_IMPORT_FUNCTION(kXlibLibrary, XReparentWindow);
BROLLY_IMPORT_FUNCTION(kXlibLibrary, XResourceManagerString);
BROLLY_IMPORT_FUNCTION(kXlibLibrary, XSelectInput);
BROLLY_IMPORT_FUNCTION(kXlibLibrary, XSetErrorHandler);
BROLLY_IMPORT_FUNCTION(kXlibLibrary, XSetIOErrorExitHandler);
BROLLY_IMPORT_FUNCTION(kXlibLibrary, XSetIOErrorHandler);
BROLLY_IMPORT_FUNCTION(kXlibLibrary, XSync);
BROLLY_IMPORT_FUNCTION(kXlibLibrary, XTranslateCoordinates);
// NOLINTEND(readability-identifier-naming)

}  // namespace brolly::platform
