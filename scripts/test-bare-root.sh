#!/usr/bin/env bash
# Proves in a bare Debian root that Tymbal names all that it needs. Run it as root, on Debian 12.
#   test-bare-root.sh packages ROOT                    installs the .deb packages one by one, and runs each
#   test-bare-root.sh source ROOT [CMAKE OPTION...]    clones the last commit, and runs ./run.sh and ./test.sh
# The folder ROOT is made by debootstrap, or reused if this script made it. A picture of the demo goes to ROOT/demo.png.
# A new root is Debian 12, or with TYMBAL_DEBIAN=trixie Debian 13. It keeps its ccache, so a second run compiles little.
# The X server stays outside the root, where its libraries cannot stand in for any that Tymbal fails to name.
# TYMBAL_DISPLAY, such as :5, chooses its display. The tests see the folder that TYMBAL_REAL_DATA names, read-only.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/proofs.sh
source "$checkout/scripts/proofs.sh"

[[ $# -ge 2 && $1 =~ ^(packages|source)$ ]] || fail "Usage: $0 packages|source ROOT [CMAKE OPTION...]"
proof=$1
root=$(realpath -m "$2")
marker=$root/etc/tymbal-bare-root
[[ -f $marker || ! -e $root ]] || fail "$root is not a root that this script made. Name a new folder."

isolate bare-root "$@"

inside() {
    local proxies
    mapfile -t proxies < <(env | grep -iE '^(http|https|no)_proxy=')
    chroot "$root" env -i --chdir=/tmp PATH=/usr/sbin:/usr/bin HOME=/root DEBIAN_FRONTEND=noninteractive \
        CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_ctime,include_file_mtime \
        "${proxies[@]}" "$@"
}

as_user() {
    inside HOME=/tmp/home setpriv --reuid=nobody --regid=nogroup --clear-groups env "$@"
}

# debian_sources RELEASE: the lines of a sources.list for that release, at the mirrors that this machine's apt uses.
debian_sources() {
    local own
    own=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    apt-get update >&2
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format 'deb $(REPO_URI) $(CODENAME) main' 'Origin: Debian' |
        sed -nE "s/ $own(-updates|-security)? / $1\1 /p" | sort -u | grep . ||
        fail "This machine's apt knows no Debian mirror."
}

make_root() {
    local release=${TYMBAL_DEBIAN:-bookworm} sources mirror proxy=${http_proxy:-}
    sources=$(debian_sources "$release")
    mirror=$(awk -v release="$release" '$3 == release { print $2; exit }' <<<"$sources")
    eval "$(apt-config shell proxy Acquire::http::Proxy)"
    mkdir -p "$root"
    http_proxy=$proxy debootstrap --variant=minbase "$release" "$root" "$mirror"
    echo "$sources" >"$root/etc/apt/sources.list"
    apt-config dump | sed -nE '/^Acquire::(https?::Proxy|Check-)/Ip' >"$root/etc/apt/apt.conf.d/90host"
    # Installing a package starts no service.
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"
    touch "$marker"
}

mount_root() {
    mount -t proc proc "$root/proc"
    mount -t tmpfs tmpfs "$root/tmp"
    mount -t tmpfs tmpfs "$root/dev/shm"
    mount -t devpts -o newinstance,ptmxmode=666 devpts "$root/dev/pts"
    cp /etc/resolv.conf /etc/hosts "$root/etc"
}

# Runs a command that must end in the demo's window, and takes its picture.
see_demo() {
    Xvfb ${TYMBAL_DISPLAY:+"$TYMBAL_DISPLAY"} -displayfd 3 -screen 0 1366x768x24 -noreset 3>"$root/tmp/display" &
    local server=$! launcher window
    await 60 "The X server did not start." test -s "$root/tmp/display"
    local -x DISPLAY
    DISPLAY=:$(<"$root/tmp/display")
    "$1" DISPLAY="$DISPLAY" QT_QPA_PLATFORM=xcb "${@:2}" &
    launcher=$!
    # Building takes as long as it takes, so the time limit starts with the first window.
    until xdotool search --onlyvisible --class tymbal >/dev/null; do
        kill -0 "$launcher" 2>/dev/null || fail "${*:2} ended without a window."
        sleep 2
    done
    await 120 "The demo did not open." xdotool search --onlyvisible --name '^Demo'
    window=$(xdotool search --onlyvisible --name '^Demo')
    sleep 5
    xwd -root -silent | xwdtopnm -quiet | pnmtopng >"$root/demo.png"
    kill "$(xdotool getwindowpid "$window")" || fail "The window did not stay open."
    wait "$launcher" || true
    kill "$server"
}

install_package() {
    cp "$checkout/build/packages/$1"_*.deb "$root/tmp/$1.deb"
    inside apt-get install --yes --no-install-recommends "/tmp/$1.deb"
}

prove_packages() {
    "$checkout/scripts/package.sh"
    inside apt-get update
    inside apt-get autopurge --yes -o APT::AutoRemove::RecommendsImportant=false \
        -o APT::AutoRemove::SuggestsImportant=false '?name(^tymbal)'

    step "The command line works alone, and brings no library for windows"
    install_package tymbal-cli
    if inside dpkg-query --show | grep -E '^lib(qt6(gui|widgets|multimedia)|x11|xcb|wayland|gl1|egl1|fontconfig)'; then
        fail "tymbal-cli brought the libraries above."
    fi
    make_songs "$root/tmp/songs"
    as_user mkdir /tmp/home
    as_user tymbal-cli train songs -o Grün.tymbal-model
    as_user tymbal-cli survey Grün.tymbal-model songs -o found.csv
    grep -q ',cricket,' "$root/tmp/found.csv" || fail "The survey found no cricket."
    as_user tymbal-slurm --help >/dev/null

    step "The window opens the demo, and the desktop knows its projects"
    install_package tymbal
    see_demo as_user tymbal --demo
    grep -q 'tymbal-project:\*\.tymbal$' "$root/usr/share/mime/globs2" || fail "The .tymbal file type is unknown."
}

prove_source() {
    local clone=/root/tymbal data=()
    rm -rf "${root:?}$clone"
    git clone "file://$checkout" "$root$clone"
    if (($# > 0)); then
        # Options that only test.sh knew would make it compile everything a second time.
        inside "$clone/scripts/install-packages.sh" build
        inside cmake -S "$clone" --preset release "$@"
    fi

    step "./run.sh opens the demo"
    see_demo inside "$clone/run.sh"

    step "./test.sh passes"
    if [[ -n ${TYMBAL_REAL_DATA:-} ]]; then
        mount --bind --read-only "$TYMBAL_REAL_DATA" "$root/mnt"
        data=(TYMBAL_REAL_DATA=/mnt)
    fi
    inside "${data[@]}" "$clone/test.sh" "$@"
}

[[ -f $marker ]] || make_root
mount_root
"prove_$proof" "${@:3}"
step "Passed. The demo's picture is $root/demo.png"
