# shellcheck shell=bash
# Installs what is missing. The scripts source this from the project's root.

system=$(sed -n 's/^ID=//p' /etc/os-release)
codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)

# Debian 12's usual Boost is too old.
boost=
[[ $codename != bookworm ]] || boost=1.81
build_packages=(
  g++ cmake ninja-build pkg-config ccache mold ca-certificates curl
  "libboost$boost-dev" "libboost-json$boost-dev" libcadical-dev libcli11-dev libexpected-dev libfmt-dev
  libmimalloc-dev libpq-dev libqrcodegencpp-dev libsodium-dev libspdlog-dev libsqlite3-dev libutf8proc-dev
  libyaml-cpp-dev libzip-dev zlib1g-dev
)
# shellcheck disable=SC2034 # scripts/test uses it.
test_packages=(
  libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev gringo postgresql nginx-light openssl
  webkit2gtk-driver xvfb xz-utils
)
# shellcheck disable=SC2034 # bench/fuzz and bench/races use it.
sanitizer_packages=(clang-22 libclang-rt-22-dev)
node_version=22.12.0
tools=$PWD/.tools
PATH=$tools/node/bin:$PATH

say() { printf '%s\n' "$*" >&2; }

# Other systems name their packages differently, so there this only says what is needed and lets the build try.
install_packages() {
  if [[ $system != debian && $system != ubuntu ]]; then
    say "This is not Debian or Ubuntu, so nothing is installed for you. These packages, or their like, are needed:"
    say "  $*"
    return
  fi
  local package missing=() as_root=() service new_services=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  say "Installing: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  if ! "${as_root[@]}" true 2>/dev/null; then
    say "That needs root, and sudo is not available. Run this as root, then try again:"
    say "  apt-get update && apt-get install --no-install-recommends ${missing[*]}"
    exit 3
  fi
  for service in nginx postgresql; do [[ -e /etc/init.d/$service ]] || new_services+=("$service"); done
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
  # Debian starts these as it installs them, nginx on every network. The tests run their own.
  for service in "${new_services[@]}"; do
    [[ -e /etc/init.d/$service ]] || continue
    "${as_root[@]}" sh -c "invoke-rc.d $service stop && update-rc.d $service disable" >&2 ||
      say "The $service service is not needed, and could not be turned off."
  done
}

node_is_new_enough() {
  hash -r
  command -v npm >/dev/null && node -e '
    const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22 ? 0 : 1)' 2>/dev/null
}

node_platform() { echo "linux-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')"; }

node_from_conda_forge() {
  command -v micromamba >/dev/null && micromamba create -y -q -p "$tools/node" -c conda-forge 'nodejs=22' >&2
}

node_from_its_makers() {
  local release=${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/v$node_version archive
  archive=node-v$node_version-$(node_platform).tar.gz
  (
    cd "$tools" &&
      curl -fsSLO --connect-timeout 15 "$release/$archive" &&
      curl -fsSL "$release/SHASUMS256.txt" | grep " $archive\$" | sha256sum --check --quiet &&
      mkdir -p node && tar -xzf "$archive" -C node --strip-components=1 && rm "$archive"
  )
}

# For networks that allow only package registries: Debian's old npm can fetch a newer Node.
node_from_npm() {
  local package
  package=node-$(node_platform)
  install_packages npm
  npm install --silent --no-save --prefix "$tools/npm" "$package@$node_version" >&2 &&
    mkdir -p "$tools/node/bin" && ln -sf "../../npm/node_modules/$package/bin/node" "$tools/node/bin/node"
}

# Debian's Node is too old for Vite. A newer one goes in .tools/, which needs no root.
install_node() {
  node_is_new_enough && return
  say "Installing Node 22 in .tools/"
  mkdir -p "$tools"
  node_from_conda_forge || node_from_its_makers || node_from_npm || true
  node_is_new_enough && return
  say "Install Node 22.12 or newer, with npm, then try again."
  exit 3
}

# build PRESET [TARGET]
build() {
  install_packages "${build_packages[@]}"
  install_node
  if [[ ! -f build/$1/build.ninja ]] && ! cmake --preset "$1" --log-level=WARNING >&2; then
    say "The build could not be set up. Install what the message above names, then try again."
    exit 3
  fi
  cmake --build --preset "$1" --parallel "$(nproc)" --target "${2:-all}" >&2
}
