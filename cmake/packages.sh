# shellcheck shell=bash disable=SC2034  # The scripts that source this file use the arrays.
# The Debian packages that the scripts need. cmake/build.sh selects the compiler and CMake, which Debian has too old.

build_packages=(
  binutils libc6-dev ninja-build pkg-config libsdl2-dev libsdl2-image-dev libfreetype-dev libvorbis-dev
  libsqlitecpp-dev libsqlite3-dev nlohmann-json3-dev libcli11-dev libpixman-1-dev libunistring-dev libzstd-dev
  libx11-dev libwayland-dev libdbus-1-dev fonts-manrope fonts-wqy-microhei
)
portable_packages=(dpkg-dev gcc make tcl xz-utils)
# The headers that select SDL's display, sound and input back ends. libsdl2-dev depends on the others.
sdl_backend_packages=(libpipewire-0.3-dev)
windows_packages=(librsvg2-bin icoutils)
test_library_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev libpng-dev libpangocairo-1.0-0 fonts-dejavu-core)
window_test_packages=(
  xvfb xdotool x11-utils x11-xkb-utils xclip openbox wmctrl dbus-daemon libgl1-mesa-dri libegl1 libegl-mesa0
)
wine_test_packages=(wine wine64 fonts-wine)
comparison_packages=(
  xvfb dbus-daemon libxtst-dev libxdamage-dev libgl1-mesa-dri fonts-dejavu-core adwaita-icon-theme librsvg2-common
  gnome-2048 2048-qt gweled kdiamond
)
check_packages=(
  clang-22 clang-format-22 clang-tidy-22 libc++-22-dev mingw-w64-x86-64-dev gettext sox libxtst-dev libxdamage-dev
  desktop-file-utils appstream
)
test_packages=("${test_library_packages[@]}" "${window_test_packages[@]}" "${check_packages[@]}")

# Maps a package to the command, or the glob below /usr or /usr/local, that shows it is installed on any distribution.
# The default is the command with the package's name.
declare -A package_probes=(
  [abcmidi]=abc2midi
  [adwaita-icon-theme]=share/icons/Adwaita/index.theme
  [appstream]=appstreamcli
  [binutils]=readelf
  [desktop-file-utils]=desktop-file-validate
  [dpkg-dev]=dpkg-shlibdeps
  [fluid-soundfont-gm]=share/sounds/sf2/FluidR3_GM.sf2
  [fonts-dejavu-core]='share/fonts/**/DejaVuSans.ttf'
  [fonts-manrope]='share/fonts/**/Manrope-Bold.ttf'
  [fonts-wine]=share/wine/fonts/marlett.ttf
  [fonts-wqy-microhei]='share/fonts/**/wqy-microhei.ttc'
  [gettext]=xgettext
  [icoutils]=icotool
  [imagemagick]=mogrify
  [libbenchmark-dev]=include/benchmark/benchmark.h
  [libc6-dev]=include/stdio.h
  [libclang-rt-22-dev]='lib*/llvm-22/lib/clang/22/lib/*/libclang_rt.asan*'
  [libc++-22-dev]=lib/llvm-22/include/c++/v1/version
  [libcli11-dev]=include/CLI/CLI.hpp
  [libdbus-1-dev]=include/dbus-1.0/dbus/dbus.h
  [libdecor-0-plugin-1-cairo]='lib*/*/libdecor/plugins-1/libdecor-cairo.so'
  [libfreetype-dev]=include/freetype2/ft2build.h
  [libgl1-mesa-dri]='lib*/*/dri/swrast_dri.so'
  [libegl1]='lib*/*/libEGL.so.1'
  [libegl-mesa0]='lib*/*/libEGL_mesa.so.0'
  [libgmock-dev]=include/gmock/gmock.h
  [libgtest-dev]=include/gtest/gtest.h
  [libpipewire-0.3-dev]=include/pipewire-0.3/pipewire/pipewire.h
  [libpangocairo-1.0-0]='lib*/*/libpangocairo-1.0.so.0'
  [libpixman-1-dev]=include/pixman-1/pixman.h
  [libpng-dev]=include/png.h
  [librapidcheck-dev]=include/rapidcheck.h
  [librsvg2-bin]=rsvg-convert
  [librsvg2-common]='lib*/*/gdk-pixbuf-2.0/*/loaders/*svg.so'
  [libsdl2-dev]=include/SDL2/SDL.h
  [libsdl2-image-dev]=include/SDL2/SDL_image.h
  [libsqlite3-dev]=include/sqlite3.h
  [libsqlitecpp-dev]=include/SQLiteCpp
  [libunistring-dev]=include/unilbrk.h
  [libvorbis-dev]=include/vorbis/vorbisfile.h
  [libwayland-dev]=include/wayland-client.h
  [libx11-dev]=include/X11/Xlib.h
  [libxdamage-dev]=include/X11/extensions/Xdamage.h
  [libxtst-dev]=include/X11/extensions/XTest.h
  [libzstd-dev]=include/zstd.h
  [llvm-22]=llvm-symbolizer-22
  [mingw-w64-x86-64-dev]=x86_64-w64-mingw32/include/windows.h
  [ninja-build]=ninja
  [nlohmann-json3-dev]=include/nlohmann/json.hpp
  [nsis]=makensis
  [tcl]=tclsh
  [vorbis-tools]=oggenc
  [wine64]=lib/wine/wine64
  [x11-utils]=xwininfo
  [x11-xkb-utils]=setxkbmap
  [xvfb]=Xvfb
  [xwayland]=Xwayland
  [xz-utils]=xz
)

# is_installed PACKAGE
is_installed() {
  local probe=${package_probes[$1]:-$1}
  if [[ $probe == */* ]]; then
    (shopt -s globstar && { compgen -G "/usr/$probe" || compgen -G "/usr/local/$probe"; })
  else
    type -P "$probe"
  fi >/dev/null
}

# install_missing_packages PACKAGE...: installs them with apt-get. Without apt-get, lists them and fails.
install_missing_packages() {
  local package missing_packages=() sudo_prefix=()
  for package; do
    is_installed "$package" || missing_packages+=("$package")
  done
  ((${#missing_packages[@]})) || return 0
  if ! is_installed apt-get; then
    echo "Missing packages, by their Debian names: ${missing_packages[*]}"
    echo "Install your distribution's equivalents, then run this command again."
    return 1
  fi
  echo "Installing: ${missing_packages[*]}"
  ((EUID == 0)) || sudo_prefix=(sudo)
  # An unreachable apt source must not prevent an install from the other sources.
  "${sudo_prefix[@]}" apt-get update -qq || true
  "${sudo_prefix[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -o DPkg::Lock::Timeout=300 install -qq --no-install-recommends "${missing_packages[@]}"
} </dev/null >&2
