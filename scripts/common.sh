# Shared by the scripts beside it, which source it. Leaves the shell at the top of the repository.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

declare -ra build_packages=(g++ cmake ninja-build ccache nlohmann-json3-dev libcli11-dev libfmt-dev
  libutfcpp-dev libgmock-dev libvalijson-dev graphviz fonts-dejavu-core git locales qt6-base-dev libqt6opengl6-dev qt6-qpa-plugins
  libtinygltf-dev libassimp-dev libdraco-dev libmeshoptimizer-dev
  libglm-dev libsdl2-dev libcsv-dev libicu-dev libflatbuffers-dev flatbuffers-compiler)
declare -ra packaging_packages=(dpkg-dev file zip)
declare -ra test_packages=("${packaging_packages[@]}" draco gltfpack libreoffice-calc pkg-config python3 python3-pycparser strace unzip mono-mcs mono-runtime love xvfb xdotool xauth
  libgl1-mesa-dri clang-13 libc++-13-dev libc++abi-13-dev g++-mingw-w64-x86-64-posix)

# Calls apt, and so sudo, only where a package is missing.
install_missing() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing is installed. Its packages would be: $*" >&2
    return
  fi
  local package
  local -a missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Builds the targets named, or all of them.
set_up_and_build() {
  install_missing "${build_packages[@]}"
  cmake --preset default --log-level=WARNING >/dev/null
  cmake --build --preset default --parallel "$(nproc)" --target "${@:-all}"
}

# From here on wine keeps its Windows in the folder given, prints no traces, and offers to install nothing.
use_wine() {
  export WINEPREFIX=$1 WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" LC_ALL=C.UTF-8
}
