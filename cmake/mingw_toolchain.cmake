# The CMake toolchain file for 64-bit Windows. `set_up_portable_build windows` in cmake/build.sh installs the compiler.
include(${CMAKE_CURRENT_LIST_DIR}/cache_directory.cmake)

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

set(mingw_prefix ${brolly_cache_directory}/toolchain/mingw/bin/x86_64-w64-mingw32)
set(CMAKE_C_COMPILER ${mingw_prefix}-gcc)
set(CMAKE_CXX_COMPILER ${mingw_prefix}-g++)
set(CMAKE_RC_COMPILER ${mingw_prefix}-windres)

# Libraries come only from the cross-compiled dependencies, and programs only from the host.
set(CMAKE_FIND_ROOT_PATH ${brolly_cache_directory}/dependencies/windows/prefix)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} ${CMAKE_FIND_ROOT_PATH}/lib/pkgconfig)
