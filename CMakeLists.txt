cmake_minimum_required(VERSION 4.4)
project(brolly VERSION 2.0.0 LANGUAGES CXX DESCRIPTION "Three small games for five spare minutes")

option(BROLLY_BUILD_TESTS "Build the tests, benchmarks and developer tools" OFF)
set(BROLLY_PACKAGE "" CACHE STRING "The package to build for: deb, linux, windows, or empty for none")

include(cmake/install_layout.cmake)
include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/runtime.cmake)
include(cmake/fonts.cmake)
include(cmake/targets.cmake)

add_subdirectory(src)
include(cmake/install.cmake)

if(BROLLY_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
