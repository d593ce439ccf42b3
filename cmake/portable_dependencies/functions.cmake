# The functions with which CMakeLists.txt downloads and builds each library.
include(ExternalProject)

# brolly_download_source(PACKAGE): sets `source` to the unpacked Debian source package, and installs its licence.
function(brolly_download_source package)
  set(sources_directory ${brolly_cache_directory}/sources)
  set(source ${sources_directory}/${package})
  if(NOT EXISTS ${source})
    message(NOTICE "Downloading the Debian source package ${package}")
    execute_process(COMMAND ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/download_source ${package} ${sources_directory}
      COMMAND_ERROR_IS_FATAL ANY)
  endif()
  configure_file(${source}/debian/copyright ${CMAKE_INSTALL_PREFIX}/${licence_directory}/${package}.txt COPYONLY)
  return(PROPAGATE source)
endfunction()

# brolly_build_project(PACKAGE [SUBDIRECTORY path] [C_FLAGS flag...] [DEPENDS package...] [SET name=value...]
#   [DISABLE name...]): builds and installs PACKAGE with its own CMake project.
function(brolly_build_project package)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" SUBDIRECTORY "C_FLAGS;DEPENDS;SET;DISABLE")
  brolly_download_source(${package})
  set(source ${source} PARENT_SCOPE)
  list(JOIN arg_C_FLAGS " " c_flags)
  list(TRANSFORM arg_DISABLE APPEND =OFF)
  set(definitions ${arg_SET} ${arg_DISABLE} "CMAKE_C_FLAGS=${CMAKE_C_FLAGS} ${c_flags}"
    CMAKE_PREFIX_PATH=${CMAKE_INSTALL_PREFIX} CMAKE_INSTALL_LIBDIR=lib CMAKE_POLICY_VERSION_MINIMUM=3.5
    BUILD_SHARED_LIBS=OFF BUILD_TESTING=OFF)
  foreach(name IN ITEMS TOOLCHAIN_FILE INSTALL_PREFIX BUILD_TYPE CXX_FLAGS C_COMPILER_LAUNCHER CXX_COMPILER_LAUNCHER
      POSITION_INDEPENDENT_CODE)
    list(APPEND definitions "CMAKE_${name}=${CMAKE_${name}}")
  endforeach()
  list(TRANSFORM definitions PREPEND -D)
  ExternalProject_Add(${package} SOURCE_DIR ${source}/${arg_SUBDIRECTORY} DEPENDS ${arg_DEPENDS}
    CMAKE_ARGS ${definitions} LOG_CONFIGURE ON LOG_BUILD ON LOG_INSTALL ON LOG_OUTPUT_ON_FAILURE ON)
endfunction()

# brolly_build_library(NAME SOURCES file... [INCLUDES directory...] [DEFINITIONS name...]): builds libNAME.a in the
# prefix, for a library whose Autotools build would take minutes.
function(brolly_build_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;INCLUDES;DEFINITIONS")
  add_library(${name}_archive STATIC ${arg_SOURCES})
  target_include_directories(${name}_archive PRIVATE ${CMAKE_INSTALL_PREFIX}/include ${arg_INCLUDES})
  target_compile_definitions(${name}_archive PRIVATE ${arg_DEFINITIONS})
  set_target_properties(${name}_archive PROPERTIES
    OUTPUT_NAME ${name} ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_INSTALL_PREFIX}/lib)
endfunction()

# brolly_write_pkg_config(NAME): describes libNAME.a, which was built from `source`, to pkg-config.
function(brolly_write_pkg_config name)
  file(STRINGS ${source}/debian/changelog heading LIMIT_COUNT 1)
  string(REGEX MATCH "\\(([0-9.]+)" _ "${heading}")
  file(CONFIGURE OUTPUT ${CMAKE_INSTALL_PREFIX}/lib/pkgconfig/${name}.pc CONTENT "Name: ${name}\nDescription:
Version: ${CMAKE_MATCH_1}\nCflags: -I${CMAKE_INSTALL_PREFIX}/include\nLibs: -L${CMAKE_INSTALL_PREFIX}/lib -l${name}\n")
endfunction()
