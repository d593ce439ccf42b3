find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)
get_property(games GLOBAL PROPERTY BROLLY_GAMES)

add_library(test_paths INTERFACE)
target_include_directories(test_paths INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_paths INTERFACE BROLLY_ASSETS="${PROJECT_SOURCE_DIR}/assets"
  BROLLY_TESTS="${CMAKE_CURRENT_SOURCE_DIR}" BROLLY_PROGRAM="$<TARGET_FILE:brolly>")

# Tests take far longer to compile than to run, so they are not optimised.
brolly_add_precompiled_headers(test_headers DEPENDS GTest::gmock
  HEADERS <chrono> <filesystem> <format> <future> <gmock/gmock.h> <nlohmann/json.hpp> <ranges> <span> <variant>)
target_compile_options(test_headers PRIVATE -O0)

# HeadlessDriver and XvfbDriver, which run the whole program.
brolly_glob_sources(sources support/*.cpp)
add_library(drivers STATIC ${sources})
target_link_libraries(drivers PUBLIC cli test_paths PkgConfig::SDL)
target_compile_options(drivers PRIVATE -O1)
add_dependencies(drivers brolly)

# brolly_add_executable(NAME SOURCES glob... DEPENDS target...): an executable in the same directory as `brolly`.
function(brolly_add_executable name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;DEPENDS")
  brolly_glob_sources(sources ${arg_SOURCES})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${arg_DEPENDS} test_paths)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

# brolly_add_tests(NAME DIRECTORY LABEL target...): NAME_tests from the sources in DIRECTORY, if it has any.
function(brolly_add_tests name directory label)
  file(GLOB sources CONFIGURE_DEPENDS ${directory}/*.cpp)
  if(sources)
    brolly_add_executable(${name}_tests SOURCES ${sources} DEPENDS ${ARGN} GTest::gmock GTest::gtest_main rapidcheck)
    target_compile_options(${name}_tests PRIVATE -O0)
    target_precompile_headers(${name}_tests REUSE_FROM test_headers)
    if(WIN32)
      # Wine takes longer to start a process than most tests take to run, so a suite is one test.
      add_test(NAME ${name} COMMAND wine $<TARGET_FILE:${name}_tests> --gtest_brief=1)
      set_tests_properties(${name} PROPERTIES ENVIRONMENT RC_PARAMS=seed=1 TIMEOUT 900 LABELS ${label})
      target_link_libraries(${name}_tests PRIVATE windows_resources)
      # An unoptimised unity source can exceed the 32,767 sections of an ordinary COFF object.
      target_compile_options(${name}_tests PRIVATE -Wa,-mbig-obj)
    else()
      gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
        PROPERTIES ENVIRONMENT RC_PARAMS=seed=1 TIMEOUT 180 LABELS ${label})
    endif()
  endif()
endfunction()

brolly_add_tests(core core unit core)
brolly_add_tests(input input unit input)
brolly_add_tests(ui ui unit ui)
brolly_add_tests(app_services app/services unit app_services)
brolly_add_tests(games_api games/api unit games_api)
brolly_add_tests(storage storage integration drivers)
brolly_add_tests(contract games integration drivers)
foreach(game IN LISTS games)
  brolly_add_tests(${game}_rules games/${game}/rules unit ${game})
endforeach()
# The rest is built for Linux only.
if(WIN32)
  return()
endif()

find_package(benchmark REQUIRED)
find_package(PNG REQUIRED)
target_link_libraries(drivers PRIVATE PNG::PNG)

brolly_add_tests(render render integration drivers)
brolly_add_tests(platform platform integration drivers PkgConfig::Desktop)
foreach(game IN LISTS games)
  brolly_add_tests(${game}_ai games/${game}/ai integration ${game})
  brolly_add_tests(${game} games/${game} integration drivers)
endforeach()
if(twenty48 IN_LIST games)
  add_dependencies(twenty48_tests train_2048 pack_2048)
endif()
brolly_add_tests(app app integration drivers)
brolly_add_tests(cli cli integration drivers)
brolly_add_tests(window window window drivers)
add_library(simulated_suspend MODULE tools/simulated_suspend.cpp)
add_dependencies(window_tests simulated_suspend)
target_compile_definitions(window_tests PRIVATE BROLLY_SIMULATED_SUSPEND="$<TARGET_FILE:simulated_suspend>")

brolly_add_executable(run_headless_script SOURCES tools/run_headless_script.cpp DEPENDS drivers)
target_compile_options(run_headless_script PRIVATE -O0)
if(match3 IN_LIST games)
  target_compile_definitions(run_headless_script PRIVATE BROLLY_HAS_MATCH3)
endif()
if(runner IN_LIST games)
  target_compile_definitions(run_headless_script PRIVATE BROLLY_HAS_RUNNER)
endif()
brolly_add_executable(rate_daily_pars SOURCES tools/rate_daily_pars.cpp DEPENDS game_registry)
brolly_add_executable(benchmarks SOURCES bench/*.cpp DEPENDS drivers benchmark::benchmark_main)
# tests/bench/compare compiles it by itself. This target gives the checks its compile command.
add_library(measure_window OBJECT EXCLUDE_FROM_ALL tools/measure_window.cpp)
brolly_add_executable(fuzz SOURCES soak/fuzz.cpp DEPENDS cli -fsanitize=fuzzer)
# tests/windows/run runs it. It is a Linux program that starts the Windows one under Wine.
brolly_add_executable(wine_tests SOURCES windows/*.cpp DEPENDS drivers GTest::gmock GTest::gtest_main)
target_compile_options(wine_tests PRIVATE -O0)
target_precompile_headers(wine_tests REUSE_FROM test_headers)
set_target_properties(benchmarks fuzz wine_tests PROPERTIES EXCLUDE_FROM_ALL ON)

add_subdirectory(checks)
