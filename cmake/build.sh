# shellcheck shell=bash
# Selects the compiler and CMake, and builds the presets in CMakePresets.json. No function here reads standard input or
# writes standard output, which `./run sim` needs for the program.

project_directory=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache_directory=${XDG_CACHE_HOME:-$HOME/.cache}/brolly
toolchain_directory=$cache_directory/toolchain
# shellcheck source=cmake/packages.sh
source "$project_directory/cmake/packages.sh"

# is_supported_compiler COMMAND: applies the limits in cmake/toolchain.cmake.
is_supported_compiler() {
  "$1" -std=c++23 -E -x c++ - &>/dev/null <<'END'
#include <version>
#if (defined(__clang__) ? __clang_major__ < 22 : __GNUC__ < 16) || !defined(__cpp_lib_print)
#error
#endif
END
}

# is_supported_cmake COMMAND
is_supported_cmake() {
  [[ $("$1" --version 2>/dev/null) =~ ([0-9]+)\.([0-9]+) ]] && ((BASH_REMATCH[1] * 100 + BASH_REMATCH[2] >= 404))
}

# install_from_conda_forge NAME PACKAGE_SPEC REQUIREMENT: creates $toolchain_directory/NAME. Without micromamba, prints
# REQUIREMENT and exits.
install_from_conda_forge() {
  if ! is_installed micromamba; then
    echo "Brolly Arcade needs $3."
    echo "Install it, or install micromamba so that this script can take it from conda-forge. See docs/installing.md."
    exit 1
  fi
  echo "Installing $2 from conda-forge into $toolchain_directory"
  rm -rf "${toolchain_directory:?}/$1"
  mkdir -p "$toolchain_directory/bin"
  micromamba create --yes --quiet --root-prefix "$toolchain_directory/micromamba" --prefix "$toolchain_directory/$1" \
    --override-channels --channel conda-forge "$2"
  rm -rf "$toolchain_directory/micromamba"
}

install_gcc() {
  local machine
  machine=$(uname -m)
  install_from_conda_forge gcc "gxx_impl_linux-${machine/x86_64/64}=16" 'GCC 16, or Clang 22 with a C++23 library'
  # conda-forge's specs file adds an RPATH to its own libraries. Without the file, GCC uses its built-in specs.
  rm -f "$toolchain_directory"/gcc/lib/gcc/*/*/specs
  # --sysroot=/ selects the system's headers and libraries instead of conda-forge's.
  printf '#!/usr/bin/env bash\nexec %q --sysroot=/ "$@"\n' "$toolchain_directory/gcc/bin/$machine-conda-linux-gnu-g++" \
    >"$toolchain_directory/bin/g++"
  chmod +x "$toolchain_directory/bin/g++"
}

install_cmake() {
  install_from_conda_forge cmake cmake=4.4 'CMake 4.4'
  ln -sf ../cmake/bin/{cmake,cpack,ctest} "$toolchain_directory/bin"
}

# Exports CXX. CMake validates a value that the user has set.
select_compiler() {
  [[ -z ${CXX:-} ]] || return 0
  local candidate
  for candidate in c++ g++ g++-16 clang++ clang++-22; do
    if is_supported_compiler "$candidate"; then
      CXX=$(type -P "$candidate") && export CXX
      return
    fi
  done
  export CXX=$toolchain_directory/bin/g++
  "$CXX" --version &>/dev/null || install_gcc
}

# Puts a supported cmake, ctest and cpack on PATH.
select_cmake() {
  if ! is_supported_cmake cmake; then
    is_supported_cmake "$toolchain_directory/bin/cmake" || install_cmake
    PATH=$toolchain_directory/bin:$PATH
  fi
}

# set_up_toolchain [PACKAGE...]: selects the compiler and CMake, then installs build_packages and each PACKAGE.
set_up_toolchain() {
  select_compiler
  select_cmake
  install_missing_packages "${build_packages[@]}" "$@"
} </dev/null >&2

install_mingw() {
  install_from_conda_forge mingw gxx_impl_win-64=15 "conda-forge's MinGW-w64 15.2 cross-compiler"
}

# build_portable_dependencies SYSTEM [CMAKE_OPTION...]: builds cmake/portable_dependencies, once for all checkouts.
build_portable_dependencies() (
  local directory=$cache_directory/dependencies/$1
  mkdir -p "$directory"
  exec {lock_descriptor}>"$directory/lock"
  flock "$lock_descriptor"
  # A build directory is tied to the path of its sources.
  cmake -E copy_directory_if_different "$project_directory/cmake" "$directory/cmake"
  cmake -G Ninja -S "$directory/cmake/portable_dependencies" -B "$directory/build" --log-level=NOTICE \
    --install-prefix "$directory/prefix" "${@:2}"
  CMAKE_BUILD_PARALLEL_LEVEL=$(nproc) cmake --build "$directory/build"
)

# set_up_portable_build linux|windows [PACKAGE...]: like set_up_toolchain, and provides what that preset needs.
set_up_portable_build() {
  if [[ $1 == windows ]]; then
    set_up_toolchain "${portable_packages[@]}" "${windows_packages[@]}" "${@:2}"
    [[ -x $toolchain_directory/mingw/bin/x86_64-w64-mingw32-g++ ]] || install_mingw
    build_portable_dependencies windows \
      --toolchain "$cache_directory/dependencies/windows/cmake/mingw_toolchain.cmake"
  else
    set_up_toolchain "${portable_packages[@]}" "${sdl_backend_packages[@]}" "${@:2}"
    build_portable_dependencies linux
  fi
} </dev/null >&2

get_project_version() { grep -oP '^project\(brolly VERSION \K[0-9.]+' "$project_directory/CMakeLists.txt"; }

# get_build_directory PRESET: prints the preset's binaryDir.
get_build_directory() {
  case $1 in
    release | test) echo "$project_directory/build" ;;
    windows-test) echo "$project_directory/build-windows" ;;
    *) echo "$project_directory/build-$1" ;;
  esac
}

# Prints a checksum of the inputs that CMake cannot change in an existing build directory.
get_toolchain_id() {
  # shellcheck disable=SC2086  # CXX can contain options.
  { echo "$project_directory $CXX" && $CXX --version && cmake --version; } | cksum
}

# is_configured PRESET: succeeds if configure_preset has configured its build directory with the current toolchain.
is_configured() {
  local build_directory
  build_directory=$(get_build_directory "$1")
  [[ -f $build_directory/build.ninja ]] &&
    grep -qsxF "BROLLY_TOOLCHAIN_ID:INTERNAL=$(get_toolchain_id)" "$build_directory/CMakeCache.txt"
}

# configure_preset PRESET: discards the cache and the object files if another toolchain created them.
configure_preset() {
  local configure=(cmake -S "$project_directory" --preset "$1" --log-level=WARNING)
  if is_configured "$1"; then
    "${configure[@]}"
  else
    "${configure[@]}" --fresh -Wno-unused-cli "-DBROLLY_TOOLCHAIN_ID:INTERNAL=$(get_toolchain_id)"
    build_targets "$1" clean
  fi
} </dev/null >&2

# build_targets PRESET TARGET...
build_targets() {
  cmake --build "$(get_build_directory "$1")" --parallel "$(nproc)" --target "${@:2}"
} </dev/null >&2

# build_preset PRESET TARGET...: configures, then builds.
build_preset() {
  configure_preset "$1"
  build_targets "$@"
}
