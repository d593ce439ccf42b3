# Each source directory is one static library. tests/checks/layers verifies that includes follow the same graph.

function(brolly_enable_strict_warnings target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
    -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers -Wno-error=invalid-pch)
  # `cmake --compile-no-warning-as-error` overrides this for a compiler with new warnings.
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ON)
endfunction()

# brolly_add_precompiled_headers(NAME HEADERS header... [DEPENDS target...]): a target for REUSE_FROM.
function(brolly_add_precompiled_headers name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;DEPENDS")
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_link_libraries(${name} PRIVATE ${arg_DEPENDS})
  target_precompile_headers(${name} PRIVATE ${arg_HEADERS})
  target_compile_options(${name} PRIVATE ${BROLLY_PRECOMPILE_OPTIONS})
endfunction()

# SDL's flags define this, and GCC only uses a precompiled header that was built with the same definitions.
add_compile_definitions(_REENTRANT)
brolly_add_precompiled_headers(standard_headers HEADERS <algorithm> <array> <chrono> <cmath> <expected> <filesystem>
  <format> <functional> <future> <map> <memory> <optional> <ranges> <span> <string> <variant> <vector>)
brolly_enable_strict_warnings(standard_headers)

# brolly_glob_sources(VARIABLE GLOB...): the matching files, except another system's NAME_SYSTEM[_test].cpp.
function(brolly_glob_sources variable)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "_linux(_test)?\\.cpp$")
  else()
    list(FILTER sources EXCLUDE REGEX "_windows(_test)?\\.cpp$")
  endif()
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# brolly_add_layer(NAME DIRECTORY [DEPENDS target...]): a library of the sources directly in DIRECTORY.
function(brolly_add_layer name directory)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "DEPENDS")
  brolly_glob_sources(sources ${directory}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PUBLIC ${arg_DEPENDS})
  target_precompile_headers(${name} REUSE_FROM standard_headers)
  brolly_enable_strict_warnings(${name})
endfunction()

# brolly_add_game(NAME): the layers of the game in the current directory, and an executable for each file in tools/.
function(brolly_add_game name)
  brolly_add_layer(${name}_rules rules DEPENDS core)
  brolly_add_layer(${name}_ai ai DEPENDS ${name}_rules)
  brolly_add_layer(${name}_renderer renderer DEPENDS ${name}_ai ui)
  brolly_add_layer(${name}_screens screens DEPENDS ${name}_renderer games_api)
  brolly_add_layer(${name} . DEPENDS ${name}_screens)
  if(BROLLY_BUILD_TESTS AND NOT WIN32)
    file(GLOB tool_sources CONFIGURE_DEPENDS tools/*.cpp)
    foreach(source IN LISTS tool_sources)
      cmake_path(GET source STEM tool)
      add_executable(${tool} ${source})
      target_link_libraries(${tool} PRIVATE ${name}_ai CLI11::CLI11)
      set_target_properties(${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
      brolly_enable_strict_warnings(${tool})
      # The hot code is in the libraries, and CLI11 is slow to optimise.
      target_compile_options(${tool} PRIVATE -O0)
    endforeach()
  endif()
endfunction()
