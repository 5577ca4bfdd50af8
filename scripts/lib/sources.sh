# shellcheck shell=bash
# Fetches libraries that cannot be installed, from the system's own archive. It is sourced after install.sh.
# shellcheck disable=SC2154 # install.sh sets $tools and $codename.

sources=$tools/sources

# use_private_apt FOLDER deb|deb-src [ARCHITECTURE]
# Sets $apt to an apt-get that works on lists of its own in FOLDER, which needs no root and changes nothing.
use_private_apt() {
  local architecture=${3:-$(dpkg --print-architecture)}
  mkdir -p "$1/lists/partial"
  apt-get indextargets --no-release-info --format "$2 \$(REPO_URI) \$(RELEASE) \$(COMPONENT)" |
    grep -E "(debian|ubuntu)[^ ]* $codename(-security|-updates)? " | sort -u >"$1/sources.list"
  apt=(apt-get -qq -o "Dir::Etc::SourceList=$1/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$1/lists"
    -o Dir::State::status=/dev/null -o "Dir::Cache=$1" -o "APT::Sandbox::User=$(id -un)"
    -o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture")
  "${apt[@]}" update >&2
}

# fetch_sources PACKAGE... leaves each source package in $sources/PACKAGE.
fetch_sources() {
  local library missing=()
  for library; do [[ -d $sources/$library ]] || missing+=("$library"); done
  ((${#missing[@]} > 0)) || return 0
  say "Fetching the sources of: ${missing[*]}"
  install_packages dpkg-dev tcl make
  use_private_apt "$sources/apt" deb-src
  for library in "${missing[@]}"; do
    rm -rf "$sources/new" && mkdir "$sources/new"
    # Some mirrors list a security update's source without holding it.
    if ! (cd "$sources/new" && "${apt[@]}" source --only-source "$library" >/dev/null); then
      say "Using $library as it is in $codename itself, which may lack a security fix."
      (cd "$sources/new" && "${apt[@]}" source --only-source "$library/$codename" >/dev/null)
    fi
    # SQLite is built from one generated file.
    [[ $library != sqlite3 ]] || (cd "$sources"/new/*/ && ./configure --disable-tcl && make sqlite3.c) >/dev/null
    mv "$sources"/new/*/ "$sources/$library"
  done
  rm -rf "$sources/new" "$sources/apt"
}

# unpack_packages ARCHITECTURE FOLDER PACKAGE... unpacks each binary package in FOLDER/PACKAGE.
unpack_packages() {
  local architecture=$1 folder=$2 package
  shift 2
  use_private_apt "$folder/apt" deb "$architecture"
  (cd "$folder/apt" && "${apt[@]}" download "$@")
  for package; do dpkg-deb -x "$folder/apt/$package"_*.deb "$folder/$package"; done
  rm -r "$folder/apt"
}
