# Builds the libraries of the portable packages, for Linux or Windows, as static archives in CMAKE_INSTALL_PREFIX. The
# sources are Debian's source packages. `set_up_portable_build` in cmake/build.sh runs this project.
cmake_minimum_required(VERSION 4.4)
project(brolly_dependencies LANGUAGES C)

include(../cache_directory.cmake)
include(functions.cmake)

set(licence_directory licences)
set(include_directory ${CMAKE_INSTALL_PREFIX}/include)
set(CMAKE_BUILD_TYPE None)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_FLAGS "-O2 -DNDEBUG -w -ffunction-sections -ffile-prefix-map=${brolly_cache_directory}/=")
# These releases predate C23, which is GCC's default.
set(CMAKE_C_FLAGS "${CMAKE_CXX_FLAGS} -std=gnu17")
find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
  set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

# On Linux, SDL loads the display and sound libraries at run time, so each is optional.
set(unused_sdl_features SHARED TEST CCACHE RPATH POWER VULKAN OFFSCREEN OSS JACK ESD ARTS NAS SNDIO LIBSAMPLERATE RPI
  VIVANTE)
list(TRANSFORM unused_sdl_features PREPEND SDL_)
brolly_build_project(libsdl2 SET SDL2_DISABLE_SDL2MAIN=ON DISABLE ${unused_sdl_features})

set(unused_image_features SAMPLES BACKEND_STB BMP GIF JPG LBM PCX PNG PNM QOI TGA XCF XPM XV)
list(TRANSFORM unused_image_features PREPEND SDL2IMAGE_)
brolly_build_project(libsdl2-image DEPENDS libsdl2 DISABLE ${unused_image_features})
brolly_write_pkg_config(SDL2_image)

brolly_build_project(freetype C_FLAGS -I${PROJECT_SOURCE_DIR} "'-DFT_CONFIG_MODULES_H=<freetype_modules.h>'"
  SET FT_DISABLE_ZLIB=ON FT_DISABLE_BZIP2=ON FT_DISABLE_PNG=ON FT_DISABLE_HARFBUZZ=ON FT_DISABLE_BROTLI=ON)
brolly_build_project(libogg DISABLE INSTALL_DOCS)
brolly_build_project(libvorbis DEPENDS libogg)
brolly_build_project(libzstd SUBDIRECTORY build/cmake
  DISABLE ZSTD_BUILD_PROGRAMS ZSTD_BUILD_SHARED ZSTD_LEGACY_SUPPORT ZSTD_MULTITHREAD_SUPPORT)
brolly_build_project(cli11 DISABLE CLI11_BUILD_TESTS CLI11_BUILD_EXAMPLES CLI11_BUILD_DOCS)
brolly_build_project(nlohmann-json3 DISABLE JSON_BuildTests)

# SQLite's makefile generates the single source file with the host's compiler and Tcl. The definitions that change
# behaviour are Debian's.
brolly_download_source(sqlite3)
add_custom_command(OUTPUT sqlite3.c
  COMMAND make --silent -f ${source}/Makefile.linux-gcc TOP=${source} "BCC=cc -std=gnu17 -w" sqlite3.c
  COMMAND ${CMAKE_COMMAND} -E copy sqlite3.h ${include_directory} VERBATIM)
brolly_build_library(sqlite3 SOURCES sqlite3.c DEFINITIONS SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_LOOKASIDE
  SQLITE_LIKE_DOESNT_MATCH_BLOBS SQLITE_SECURE_DELETE SQLITE_USE_URI SQLITE_MAX_SCHEMA_RETRY=25 HAVE_USLEEP
  $<$<PLATFORM_ID:Linux>:HAVE_FDATASYNC>)
brolly_build_project(sqlitecpp DEPENDS sqlite3_archive
  SET SQLITE_OMIT_LOAD_EXTENSION=ON CMAKE_CXX_STANDARD=23 "CMAKE_CXX_FLAGS_NONE=-include cstdint"
  DISABLE SQLITECPP_INTERNAL_SQLITE SQLITE_ENABLE_COLUMN_METADATA SQLITECPP_RUN_CPPLINT SQLITECPP_RUN_CPPCHECK
    SQLITECPP_USE_STACK_PROTECTION SQLITECPP_USE_STATIC_RUNTIME)

brolly_download_source(pixman)
file(GLOB sources ${source}/pixman/*.c)
list(FILTER sources EXCLUDE REGEX "pixman-(arm-.*|mips-.*|mmx|vmx|region)\\.c$")
file(COPY ${source}/pixman/pixman.h ${source}/pixman/pixman-version.h DESTINATION ${include_directory})
brolly_write_pkg_config(pixman-1)
brolly_build_library(pixman-1 SOURCES ${sources} DEFINITIONS PACKAGE=pixman USE_SSE2 USE_SSSE3 TLS=__thread
  SIZEOF_LONG=__SIZEOF_LONG__ HAVE_BUILTIN_CLZ TOOLCHAIN_SUPPORTS_ATTRIBUTE_CONSTRUCTOR)
set_source_files_properties(${source}/pixman/pixman-ssse3.c PROPERTIES COMPILE_OPTIONS -mssse3)

# Only UTF-8 decoding, normalisation, case folding and line breaking. The packages include the source, as the LGPL requires.
brolly_download_source(libunistring)
foreach(header IN ITEMS unitypes unistr unicase unictype unilbrk uninorm)
  configure_file(${source}/lib/${header}.in.h ${include_directory}/${header}.h COPYONLY)
endforeach()
file(COPY ${source}/lib/localcharset.h ${source}/lib/unistring/cdefs.h ${source}/lib/unistring/inline.h
  DESTINATION ${include_directory}/unistring)
# The headers that its configure script would generate.
file(CONFIGURE OUTPUT ${include_directory}/unistring/stdint.h CONTENT "#include <stdint.h>\n")
file(CONFIGURE OUTPUT ${include_directory}/unistring/stdbool.h CONTENT "#include <stdbool.h>\n")
file(CONFIGURE OUTPUT ${include_directory}/unistring/woe32dll.h CONTENT "#define LIBUNISTRING_DLL_VARIABLE\n")
file(CONFIGURE OUTPUT unistring/config.h CONTENT "#define _GL_ATTRIBUTE_FALLTHROUGH\n")
configure_file(${source}/lib/unicase/special-casing.in.h unistring/unicase/special-casing.h COPYONLY)
set(sources unistr/u8-check unistr/u8-mblen unistr/u8-mbsnlen unistr/u8-mbtouc unistr/u8-mbtouc-aux
  unistr/u8-mbtouc-unsafe unistr/u8-mbtouc-unsafe-aux unistr/u8-mbtoucr unistr/u8-uctomb unistr/u8-uctomb-aux
  unistr/u8-cpy unictype/combiningclass unilbrk/lbrktables unilbrk/u8-possible-linebreaks uninorm/compat-decomposition
  uninorm/canonical-decomposition uninorm/composition uninorm/decompose-internal uninorm/decomposition
  uninorm/decomposition-table uninorm/nfkc uninorm/nfkd uninorm/nfd uninorm/u8-normalize uninorm/decomposing-form
  unicase/cased unicase/empty-prefix-context unicase/empty-suffix-context unicase/ignorable unicase/special-casing
  unicase/tocasefold unicase/u8-casefold unicase/u8-casemap unicase/u8-ct-casefold unictype/pr_soft_dotted)
list(TRANSFORM sources REPLACE ".+" "${source}/lib/\\0.c")
brolly_build_library(unistring SOURCES ${sources} INCLUDES ${PROJECT_BINARY_DIR}/unistring ${source}/lib
  DEFINITIONS IN_LIBUNISTRING)
add_custom_command(TARGET unistring_archive POST_BUILD WORKING_DIRECTORY ${source}
  COMMAND ${CMAKE_COMMAND} -E tar czf ${CMAKE_INSTALL_PREFIX}/licences/libunistring-source.tar.gz
    lib AUTHORS COPYING COPYING.LIB README VERBATIM)

if(WIN32)
  # conda-forge's compiler comes without the notices of MinGW-w64's runtime, which every executable contains.
  brolly_download_source(mingw-w64)
  configure_file(${source}/COPYING.MinGW-w64-runtime/COPYING.MinGW-w64-runtime.txt
    ${CMAKE_INSTALL_PREFIX}/licences/mingw-w64-runtime.txt COPYONLY)
  configure_file(${source}/mingw-w64-libraries/winpthreads/COPYING
    ${CMAKE_INSTALL_PREFIX}/licences/winpthreads.txt COPYONLY)

  # The test libraries, which no package contains. On Linux the tests use the system's.
  set(licence_directory test_licences)
  brolly_build_project(googletest SET CMAKE_CXX_STANDARD=17)
  brolly_build_project(rapidcheck SET CMAKE_CXX_STANDARD=17 "CMAKE_CXX_FLAGS_NONE=-include cstdint")
endif()
