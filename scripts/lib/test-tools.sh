# shellcheck shell=bash
# Installs the programs that the tests drive, where a package will not do. It is sourced after install.sh.
# shellcheck disable=SC2154 # install.sh sets $tools and $system.

# Installing the system's Caddy would start it on every network, so the tests' copy is only unpacked.
unpack_caddy() {
  [[ -x $tools/caddy/usr/bin/caddy ]] && return
  mkdir -p "$tools/caddy"
  (cd "$tools/caddy" && apt-get download -qq caddy && dpkg-deb -x caddy_*.deb . && rm caddy_*.deb)
}

# Ubuntu packages Chromium and Firefox only as snaps, which cannot read the tests' temporary files.
install_browsers() {
  [[ $system == ubuntu ]] || { install_packages chromium-headless-shell firefox-esr && return; }
  install_node
  scripts/lib/web-packages
  (cd web && npx playwright install --with-deps --no-shell chromium >&2)
  CHROMIUM=$(cd web && node -p 'require("@playwright/test").chromium.executablePath()')
  export CHROMIUM FIREFOX=$tools/firefox/firefox
  [[ -x $FIREFOX ]] && return
  local platform=linux64
  [[ $(uname -m) != aarch64 ]] || platform=linux64-aarch64
  mkdir -p "$tools"
  curl -fsSL "https://download.mozilla.org/?product=firefox-esr-latest-ssl&os=$platform&lang=en-GB" | tar -xJ -C "$tools"
}
