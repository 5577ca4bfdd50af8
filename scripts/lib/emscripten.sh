# shellcheck shell=bash
# Installs what the browser edition needs. It is sourced after install.sh.
# shellcheck disable=SC2154 # install.sh sets $tools.
source scripts/lib/sources.sh

emscripten_version=4.0.9

emscripten_from_conda_forge() {
  command -v micromamba >/dev/null &&
    micromamba create -y -q -p "$tools/emscripten" -c conda-forge "emscripten=$emscripten_version" >&2
}

emscripten_from_its_makers() {
  install_packages python3 xz-utils
  mkdir -p "$tools/emsdk"
  curl -fsSL --connect-timeout 15 "https://github.com/emscripten-core/emsdk/archive/$emscripten_version.tar.gz" |
    tar -xz -C "$tools/emsdk" --strip-components=1 &&
    "$tools/emsdk/emsdk" install "$emscripten_version" >&2 && "$tools/emsdk/emsdk" activate "$emscripten_version" >&2
}

# Debian's Emscripten is too old for the C++ that Inquest uses. One that is on PATH comes first.
install_emscripten() {
  # Its own clang and Node must not hide the system's, so it goes last.
  PATH=$PATH:$tools/emscripten/bin:$tools/emsdk/upstream/emscripten
  command -v emcc >/dev/null && return
  say "Installing Emscripten in .tools/"
  emscripten_from_conda_forge || emscripten_from_its_makers && return
  say "The browser edition needs Emscripten 4, which could not be fetched. Put its emcc on PATH, then try again."
  exit 3
}

# build_engine TARGET...
build_engine() {
  install_packages "${build_packages[@]}"
  install_node
  install_emscripten
  fetch_sources cadical fmtlib libsodium libzip sqlite3 utf8proc yaml-cpp zlib
  [[ -f build/wasm/build.ninja ]] || emcmake cmake --preset wasm --log-level=WARNING >&2
  cmake --build --preset wasm --parallel "$(nproc)" --target "$@" >&2
}
