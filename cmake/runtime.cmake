# How executables link the C++ runtime. Debian 12's libstdc++ and libgcc_s lack symbols that GCC 16's code needs.

option(BROLLY_STATIC_RUNTIME "Link libstdc++ and libgcc statically; the sanitizers need this off" ON)

if(MINGW)
  # -static includes winpthreads. std::print needs libstdc++exp to write to a console.
  add_link_options(-static LINKER:--gc-sections $<$<CONFIG:Release>:LINKER:--strip-debug>)
  string(PREPEND CMAKE_CXX_STANDARD_LIBRARIES "-lstdc++exp ")
elseif(BROLLY_STATIC_RUNTIME)
  add_link_options(-static-libstdc++ -static-libgcc LINKER:--gc-sections)
  # libstdc++.a can contain 15 MB of debug information.
  add_link_options($<$<CONFIG:Release>:LINKER:--strip-debug>)
  # Mesa and SDL's codecs load the system's libstdc++. If the executable exported its own copy, they would bind to a
  # mixture of the two. Hiding it is safe only while no exception propagates from a shared library into our code,
  # because each runtime then has its own unwinder. Only SQLiteCpp throws to us, and Debian 12's is a static library.
  get_target_property(sqlitecpp_type SQLiteCpp TYPE)
  if(sqlitecpp_type STREQUAL STATIC_LIBRARY)
    add_link_options(LINKER:--exclude-libs,ALL)
  endif()
else()
  # Executables in the build directory load the compiler's libstdc++. Installing removes this RPATH.
  find_library(LIBSTDCXX_LIBRARY stdc++ PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} NO_DEFAULT_PATH REQUIRED)
  file(REAL_PATH ${LIBSTDCXX_LIBRARY} libstdcxx_path)
  cmake_path(GET libstdcxx_path PARENT_PATH CMAKE_BUILD_RPATH)
endif()
