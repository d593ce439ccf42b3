# shellcheck shell=bash
# Sourced by the soak tests, which take too long for CI. They run in the project root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source cmake/build.sh

# build_with_sanitizer PRESET TARGET...: the output is in build-PRESET.
build_with_sanitizer() {
  set_up_toolchain "${test_library_packages[@]}" clang-22 libclang-rt-22-dev llvm-22
  build_preset "$@"
}
