#!/usr/bin/env bash
# Installs what is missing from the named sections of packages.txt: install-packages.sh [--list] SECTION...
# With --list, or on a system other than Debian 12 or 13, it only lists the packages.
set -euo pipefail

release=$(grep -sxoP 'VERSION_CODENAME=\K(bookworm|trixie)' /etc/os-release) || release=
mapfile -t packages < <(awk -v wanted=" $* " -v release="$release" '
    /^\[/ { gsub(/[][]/, ""); active = 0; for (i = 1; i <= NF; i++) active += index(wanted, " " $i " "); next }
    active && /^[^#]/ && (NF == 1 || $2 == release) { print $1 }' "$(dirname "$0")/packages.txt")

if [[ ${1:-} == --list ]]; then
    printf '%s\n' "${packages[@]}"
    exit 0
elif [[ -z $release ]]; then
    echo "This is not Debian 12 or 13, so nothing is installed. Tymbal needs your system's equivalents of:" >&2
    printf '  %s\n' "${packages[@]}" >&2
    exit 0
fi

missing=()
for package in "${packages[@]}"; do
    [[ $(dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
        missing+=("$package")
done
((${#missing[@]} > 0)) || exit 0

as_root=()
if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
        echo "Packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    as_root=(sudo)
fi
echo "Installing: ${missing[*]}" >&2
"${as_root[@]}" apt-get update
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${missing[@]}"
