#!/usr/bin/env bash
# Cross-compiles the engine and the command line for 64-bit Arm, and runs the engine's tests under QEMU:
#   test-arm64.sh [CMAKE OPTION...]
# Debian's arm64 libraries are unpacked once, into the folder that TYMBAL_ARM64 names or ~/.cache/tymbal-arm64.
# The machine gains no foreign architecture and no binfmt handler.
set -euo pipefail
cd "$(dirname "$0")/.."
TYMBAL_ARM64=$(realpath -m "${TYMBAL_ARM64:-${XDG_CACHE_HOME:-$HOME/.cache}/tymbal-arm64}")
export TYMBAL_ARM64

# This machine's mirrors, as seen from an arm64 system on which nothing is installed.
arm64_apt() {
    apt-get -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State="$TYMBAL_ARM64/apt" \
        -o Dir::State::status=/dev/null -o Dir::Cache="$TYMBAL_ARM64/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

# unpack PACKAGE...: those and all that they depend on. None of their programs is run.
unpack() {
    local root=$TYMBAL_ARM64/root package link
    rm -rf "$root" "$TYMBAL_ARM64/apt"
    mkdir -p "$TYMBAL_ARM64"/apt/{lists,archives}/partial "$root/usr/lib"
    ln -s usr/lib "$root/lib"
    arm64_apt update
    arm64_apt install --yes --download-only --no-install-recommends "$@"
    for package in "$TYMBAL_ARM64"/apt/archives/*.deb; do
        dpkg-deb --fsys-tarfile "$package" | tar --extract --keep-directory-symlink --directory "$root"
    done
    rm -r "$TYMBAL_ARM64/apt"
    find "$root" -lname '/*' | while read -r link; do
        ln --symbolic --force --no-dereference --relative "$root$(readlink "$link")" "$link"
    done
    # Installing OpenBLAS would make these links, through update-alternatives.
    cp --recursive --symbolic-link --force "$root"/usr/lib/aarch64-linux-gnu/{openblas-pthread/*,}
}

scripts/install-packages.sh cli test arm64
mapfile -t libraries < <(scripts/install-packages.sh --list cli | grep -E -- '-dev$|^g\+\+$')
if [[ $(cat "$TYMBAL_ARM64/packages" 2>/dev/null) != "${libraries[*]}" ]]; then
    unpack "${libraries[@]}"
    echo "${libraries[*]}" >"$TYMBAL_ARM64/packages"
fi
cmake --preset arm64 "$@"
cmake --build --preset arm64
ctest --preset arm64 --parallel "$(nproc)"
