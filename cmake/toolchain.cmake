# The supported compilers, the language standard and the compiler cache.

if(MINGW)
  set(min_version_GNU 15.2)
else()
  set(min_version_GNU 16)
endif()
set(min_version_Clang 22)
set(min_version ${min_version_${CMAKE_CXX_COMPILER_ID}})
if(NOT min_version OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS min_version)
  message(FATAL_ERROR "Brolly Arcade needs GCC 16, Clang 22 or MinGW 15.2, but ${CMAKE_CXX_COMPILER} is "
    "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. Set CXX to a supported compiler and configure with "
    "--fresh, or unset CXX and use `./run build`, which selects one.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# In a unity build each directory is one translation unit, so it instantiates the library's templates only once.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__cpp_lib_print version BROLLY_HAS_CXX23_LIBRARY)
if(NOT BROLLY_HAS_CXX23_LIBRARY)
  message(FATAL_ERROR "The standard library of ${CMAKE_CXX_COMPILER} lacks C++23. To use Clang with the library of "
    "GCC 16, configure with `--fresh --toolchain cmake/clang_toolchain.cmake`.")
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
  # ccache needs this sloppiness to cache code that uses precompiled headers.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
    CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE_PROGRAM})
endif()
