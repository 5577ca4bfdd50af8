# shellcheck shell=bash
# Installs what the browser edition needs. It is sourced after install.sh.
# shellcheck disable=SC2154 # install.sh sets $tools.

# Debian's Emscripten is too old for the C++ that Inquest uses. One that is on PATH comes first.
install_emscripten() {
  command -v emcc >/dev/null && return
  if [[ ! -x $tools/emscripten/bin/emcc ]]; then
    if ! command -v micromamba >/dev/null; then
      say "The browser edition needs Emscripten 4. Put its emcc on PATH, or install micromamba so that it can be"
      say "fetched from conda-forge, then try again."
      exit 3
    fi
    say "Installing Emscripten in .tools/"
    micromamba create -y -q -p "$tools/emscripten" -c conda-forge 'emscripten=4.0.9' >&2
  fi
  # Its own clang and Node must not hide the system's, so it goes last.
  PATH=$PATH:$tools/emscripten/bin
}

# No system packages the libraries for WebAssembly, so they are built from the system's own source packages. apt
# works on lists of its own here, which needs no root and changes nothing.
fetch_library_sources() {
  local library missing=() sources=$tools/sources release
  for library in cadical fmtlib libsodium libzip sqlite3 utf8proc yaml-cpp zlib; do
    [[ -d $sources/$library ]] || missing+=("$library")
  done
  ((${#missing[@]} > 0)) || return 0
  say "Fetching the sources of: ${missing[*]}"
  install_packages dpkg-dev tcl make
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  mkdir -p "$sources/apt/lists/partial"
  # shellcheck disable=SC2016 # apt expands these.
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' |
    grep " $release " | sort -u >"$sources/apt/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$sources/apt/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$sources/apt/lists" -o "Dir::Cache=$sources/apt" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update >&2
  for library in "${missing[@]}"; do
    rm -rf "$sources/new" && mkdir "$sources/new"
    (cd "$sources/new" && "${apt[@]}" source --only-source "$library" >/dev/null)
    # SQLite is built from one generated file.
    [[ $library != sqlite3 ]] || (cd "$sources"/new/*/ && ./configure --disable-tcl && make sqlite3.c) >/dev/null
    mv "$sources"/new/*/ "$sources/$library"
  done
  rm -rf "$sources/new" "$sources/apt"
}

# build_engine TARGET...
build_engine() {
  install_packages "${build_packages[@]}"
  install_node
  install_emscripten
  fetch_library_sources
  [[ -f build/wasm/build.ninja ]] || emcmake cmake --preset wasm --log-level=WARNING >&2
  cmake --build --preset wasm --parallel "$(nproc)" --target "$@" >&2
}
