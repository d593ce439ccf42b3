# The directory in which cmake/build.sh keeps toolchains and prebuilt dependencies.
if("$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(brolly_cache_directory $ENV{HOME}/.cache/brolly)
else()
  set(brolly_cache_directory $ENV{XDG_CACHE_HOME}/brolly)
endif()
