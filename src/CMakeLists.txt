brolly_add_layer(core core DEPENDS nlohmann_json::nlohmann_json Threads::Threads)
target_link_libraries(core PRIVATE PkgConfig::Zstd ${UNISTRING_LIBRARY})
brolly_add_layer(input input DEPENDS core)

brolly_add_layer(render render DEPENDS core)
target_link_libraries(render PRIVATE PkgConfig::SDL SvgImage FreeType Pixman ${UNISTRING_LIBRARY})
target_compile_definitions(render PRIVATE ${BROLLY_FONT_DEFINITIONS})

brolly_add_layer(platform platform DEPENDS input render)
target_link_libraries(platform PRIVATE PkgConfig::SDL VorbisFile)
if(WIN32)
  target_link_libraries(platform PRIVATE comctl32 dwmapi)
  # GCC rejects a precompiled header that was built without these definitions.
  target_compile_definitions(platform PRIVATE WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
  set_property(TARGET platform PROPERTY PRECOMPILE_HEADERS_REUSE_FROM)
else()
  target_link_libraries(platform PRIVATE $<COMPILE_ONLY:PkgConfig::Desktop>)
endif()
# `core` declares ScopedThreadLocale, and must link without `platform`.
brolly_glob_sources(thread_locale_source platform/thread_locale/*.cpp)
target_sources(core PRIVATE ${thread_locale_source})
target_compile_definitions(platform PRIVATE BROLLY_INSTALLED_ASSETS="${relative_assets_directory}")
file(GLOB po_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/translations/*.po)
set(generated_directory ${PROJECT_BINARY_DIR}/generated)
add_custom_command(OUTPUT ${generated_directory}/catalogues.inc
  COMMAND ${CMAKE_COMMAND} -DINPUT_DIRECTORY=${PROJECT_SOURCE_DIR}/assets/translations
    -DOUTPUT=${generated_directory}/catalogues.inc -P ${PROJECT_SOURCE_DIR}/cmake/compile_translations.cmake
  DEPENDS ${po_files} ${PROJECT_SOURCE_DIR}/cmake/compile_translations.cmake)
add_custom_target(catalogues DEPENDS ${generated_directory}/catalogues.inc)
add_dependencies(platform catalogues)
target_include_directories(platform SYSTEM PRIVATE ${generated_directory})

brolly_add_layer(ui ui DEPENDS input render)
brolly_add_layer(storage storage DEPENDS core SQLiteCpp)
brolly_add_layer(games_api games/api DEPENDS ui)
add_subdirectory(games)

brolly_add_layer(app_services app/services DEPENDS games_api platform storage)
brolly_add_layer(app_session app/session DEPENDS app_services)
brolly_add_layer(app_screens app/screens DEPENDS app_session)
brolly_add_layer(app app DEPENDS app_screens game_registry)

brolly_add_layer(cli cli DEPENDS app CLI11::CLI11)
target_compile_definitions(cli PRIVATE BROLLY_VERSION="${PROJECT_VERSION}")

# Nearly all of the program's code ends up resident, and these layers have no hot loops. A precompiled header works only
# with the optimisation level that it was built with.
if(CMAKE_BUILD_TYPE STREQUAL Release)
  foreach(layer IN ITEMS storage games_api app_services app_session app_screens app cli)
    target_compile_options(${layer} PRIVATE -Os)
    set_property(TARGET ${layer} PROPERTY PRECOMPILE_HEADERS_REUSE_FROM)
  endforeach()
endif()

add_executable(brolly main.cpp)
target_link_libraries(brolly PRIVATE cli)
set_target_properties(brolly PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
brolly_enable_strict_warnings(brolly)
if(WIN32)
  include(${PROJECT_SOURCE_DIR}/cmake/packaging/windows/program.cmake)
endif()
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC)
