if(BROLLY_PACKAGE MATCHES "linux|windows")
  # The static archives that cmake/portable_dependencies builds take precedence over the system's libraries.
  include(${CMAKE_CURRENT_LIST_DIR}/cache_directory.cmake)
  set(portable_prefix ${brolly_cache_directory}/dependencies/${BROLLY_PACKAGE}/prefix)
  list(PREPEND CMAKE_PREFIX_PATH ${portable_prefix})
  include_directories(SYSTEM ${portable_prefix}/include)
  set(PKG_CONFIG_ARGN --static)
endif()

# SDL's CMake package names differ between distributions; its pkg-config names do not.
find_package(PkgConfig REQUIRED)

option(BROLLY_STATIC_LIBRARIES "Link a library statically where the system has its archive" ON)
if(BROLLY_PACKAGE)
  # The .deb uses the system's shared libraries, and the portable prefix has nothing but archives.
  set(BROLLY_STATIC_LIBRARIES OFF)
endif()

# brolly_find_library(TARGET MODULE LIBRARY...): an imported target for a pkg-config module. LIBRARY... are the module's
# own library, followed by those that the parts which the program calls depend on.
#
# A shared library costs start-up time and memory for all of its dependencies, used or not: SDL_image loads 9 codecs for
# a program that only draws SVG. An archive contributes only the object files that are called.
function(brolly_find_library target module)
  pkg_check_modules(${target} REQUIRED ${module})
  set(libraries)
  foreach(name IN LISTS ARGN)
    find_library(${name}_ARCHIVE lib${name}.a HINTS ${${target}_LIBDIR})
    list(APPEND libraries ${${name}_ARCHIVE})
  endforeach()
  if(NOT BROLLY_STATIC_LIBRARIES OR libraries MATCHES NOTFOUND)
    set(libraries ${${target}_LINK_LIBRARIES})
  endif()
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${${target}_INCLUDE_DIRS})
  target_link_libraries(${target} INTERFACE ${libraries})
endfunction()

# The system's SDL is always shared, so that the system can substitute sdl2-compat.
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.26)
# On Windows this removes -mwindows. Each executable chooses its own subsystem.
set_property(TARGET PkgConfig::SDL PROPERTY INTERFACE_LINK_OPTIONS)
brolly_find_library(SvgImage SDL2_image>=2.6 SDL2_image)
target_link_libraries(SvgImage INTERFACE PkgConfig::SDL)
brolly_find_library(FreeType freetype2 freetype png16 z brotlidec brotlicommon)
brolly_find_library(Pixman pixman-1 pixman-1)
brolly_find_library(VorbisFile vorbisfile vorbisfile vorbis ogg)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
if(NOT WIN32)
  # The program loads these at run time, so it needs only their headers.
  pkg_check_modules(Desktop REQUIRED IMPORTED_TARGET GLOBAL x11>=1.7 wayland-client dbus-1)
endif()
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SQLite3 REQUIRED)
# SQLiteCpp's package file uses this deprecated target name, which would cause a warning in every configure run.
set_target_properties(SQLite::SQLite3 PROPERTIES DEPRECATION "")
find_package(SQLiteCpp REQUIRED)
find_package(Threads REQUIRED)
find_library(UNISTRING_LIBRARY unistring REQUIRED)
if(BROLLY_STATIC_LIBRARIES)
  # Neither is found through pkg-config.
  find_library(sqlite3_ARCHIVE libsqlite3.a)
  if(sqlite3_ARCHIVE)
    set_target_properties(SQLite::SQLite3 PROPERTIES IMPORTED_LOCATION ${sqlite3_ARCHIVE})
  endif()
  find_library(unistring_ARCHIVE libunistring.a)
  if(unistring_ARCHIVE)
    set(UNISTRING_LIBRARY ${unistring_ARCHIVE})
  endif()
endif()
