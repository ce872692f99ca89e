#!/usr/bin/env bash
# Builds the installer and the portable zip for 64-bit Windows into build-windows/packages.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/windows/places.sh

scripts/windows/build.sh tymbal tymbal-cli

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' build-windows/CMakeCache.txt)
packages=$PWD/build-windows/packages
folder=$packages/Tymbal-$version
rm -rf "$packages"
mkdir -p "$folder"

# carry FILE [SUBFOLDER]: copies a program or a library, with those that it imports and that Windows lacks.
carry() {
    local copy=$folder/${2-}/${1##*/} needed
    [[ ! -e $copy ]] || return 0
    install -D "$1" "$copy"
    "$host-strip" "$copy"
    for needed in $("$host-objdump" --private-headers "$copy" | sed -n 's/^\tDLL Name: //p'); do
        [[ ! -e $prefix/bin/$needed ]] || carry "$prefix/bin/$needed"
    done
}

for file in build-windows/bin/tymbal{,-cli}.exe "$prefix"/bin/av{util,codec,format}-*.dll; do
    carry "$file"
done
for plugin in platforms/qwindows imageformats/q{jpeg,svg,tiff} iconengines/qsvgicon; do
    carry "$prefix/plugins/$plugin.dll" "${plugin%/*}"
done
cp -r "$prefix/licences" "$folder"
cp LICENSE "$folder/licences/Tymbal.txt"

cd "$packages"
zip --quiet --recurse-paths "Tymbal-$version-windows.zip" "Tymbal-$version"

# The uninstaller removes what was installed, and nothing that a user has put beside it.
# shellcheck disable=SC2016 # NSIS fills it in
find "$folder" -depth -mindepth 1 \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$INSTDIR/%P"\n' |
    tr / '\134' >installed.nsh
makensis -V2 -WX -DVERSION="$version" -DPACKAGES="$packages" "$OLDPWD/packaging/windows/installer.nsi"
rm -r installed.nsh "$folder"
ls -1 "$packages"/*
