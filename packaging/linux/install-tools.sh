#!/bin/sh
# Installs, on Debian or Ubuntu, what it takes to build the bundle and to check it.
# With the argument "wine", it installs what ../wine.sh needs instead, and with "browser" the tests' Chromium.
set -eu

build="binutils xz-utils libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0
    libgl1 libegl1 libglib2.0-0 libdbus-1-3 libfontconfig1"
check="bubblewrap desktop-file-utils fonts-dejavu-core xdotool xvfb"
wanted="$build $check"
[ "${1:-}" != wine ] || wanted="wine wine64 binutils-mingw-w64-x86-64 fonts-dejavu-core xauth xvfb"
[ "${1:-}" != browser ] || wanted="chromium fonts-dejavu-core"

installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n')
missing=
for package in $wanted; do
    # Newer releases add t64 to some names.
    echo "$installed" | grep -qxF -e "installed $package" -e "installed ${package}t64" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

apt() {
    set -- env DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3 -o DPkg::Lock::Timeout=120 "$@"
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}
apt update || echo "Some package lists are out of date; trying those that there are." >&2
# shellcheck disable=SC2086  # a list of names
apt install --yes --no-install-recommends $missing
