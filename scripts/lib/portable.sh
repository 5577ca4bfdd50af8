# shellcheck shell=bash
# Builds the program that needs only the C library. It is sourced after install.sh.
# shellcheck disable=SC2154 # install.sh sets $tools, and scripts/package sets $processor and $architecture.
source scripts/lib/sources.sh

triplet=$processor-linux-gnu
target=$tools/$processor
static_packages=(
  libcadical-dev libqrcodegencpp-dev libsodium-dev libsqlite3-dev libssl-dev libutf8proc-dev libyaml-cpp-dev
  libzstd-dev zlib1g-dev
)

# The system's static libpq needs Kerberos and LDAP, which come only as shared libraries.
build_libpq() (
  mkdir -p "$target/libpq" && cd "$target/libpq" || exit
  "$sources/$postgresql/configure" --quiet --host="$triplet" --with-ssl=openssl --without-icu --without-readline \
    --without-zlib --with-includes="$target/usr/include:$target/usr/include/$triplet" \
    LDFLAGS="-L$target/usr/lib/$triplet" LIBS='-lzstd -lz' CFLAGS='-O2 -w'
  make --silent -j "$(nproc)" -C src/interfaces/libpq submake-libpgport
  make --silent -j "$(nproc)" -C src/interfaces/libpq libpq.a
  cp "$sources/$postgresql"/src/{interfaces/libpq/libpq-fe.h,include/postgres_ext.h} src/include/pg_config_ext.h \
    "$target/usr/include"
  cp src/common/libpgcommon_shlib.a src/port/libpgport_shlib.a src/interfaces/libpq/libpq.a "$target/usr/lib/$triplet"
)

fetch_static_libraries() {
  local package
  # shellcheck disable=SC2016 # dpkg-query fills this in.
  postgresql=$(dpkg-query -W -f '${source:Package}' libpq-dev)
  fetch_sources fmtlib libzip mimalloc "$postgresql"
  [[ -f $target/usr/lib/$triplet/libpq.a ]] && return
  say "Fetching the libraries for $processor"
  install_packages bison flex make
  rm -rf "$target"
  unpack_packages "$architecture" "$target" libc6 "${static_packages[@]}"
  for package in "${static_packages[@]}"; do cp -a "$target/$package/usr" "$target"; done
  find "$target/usr" -xtype l -delete
  build_libpq >&2
}

# Debian keeps some libraries' notices only in the packages of their shared versions, which this machine has.
library_notices() {
  local notice
  for notice in "${static_packages[@]/#//usr/share/doc/}" /usr/share/doc/lib{mimalloc,pq,zip}-dev; do
    printf '\n========\n%s\n\n' "$(basename "$notice" -dev)"
    cat "$notice/copyright"
  done
}

# build_portable FOLDER installs the program, its manual and its notices in FOLDER.
build_portable() {
  local build=build/portable-$processor
  install_packages "${build_packages[@]}" "${static_packages[@]}"
  [[ $processor == "$(uname -m)" ]] || install_packages "g++-${triplet/_/-}"
  install_node
  fetch_static_libraries
  [[ -f $build/build.ninja ]] || cmake --preset release -B "$build" --log-level=WARNING \
    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR="$processor" -DCMAKE_C_COMPILER="$triplet-gcc" \
    -DCMAKE_CXX_COMPILER="$triplet-g++" -DINQUEST_STATIC_LIBRARIES="$target/usr" >&2
  cmake --build "$build" --parallel "$(nproc)" --target inquest >&2
  rm -rf "$1"
  cmake --install "$build" --strip --prefix "$1" >/dev/null
  library_notices >"$1/share/doc/inquest/libraries.txt"
}
