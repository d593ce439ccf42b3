# The CMake toolchain file of the Clang presets. By default Clang uses the libstdc++ of the GCC in /usr, which on
# Debian 12 lacks C++23, so --gcc-install-dir selects that of $CXX, or of g++ if CXX is not set.

set(gcc_command g++)
if(DEFINED ENV{CXX})
  set(gcc_command $ENV{CXX})
endif()
execute_process(COMMAND ${gcc_command} -print-file-name=crtbegin.o
  OUTPUT_VARIABLE crtbegin_path OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
cmake_path(NORMAL_PATH crtbegin_path)
cmake_path(GET crtbegin_path PARENT_PATH gcc_install_directory)

set(CMAKE_CXX_COMPILER clang++-22 --gcc-install-dir=${gcc_install_directory})
