#!/usr/bin/env bash
# Builds the tests for Windows, and runs them under Wine: test-windows.sh [CTEST_OPTION...]
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/windows/places.sh

scripts/install-packages.sh test
scripts/windows/build.sh all
export WINEPREFIX=$TYMBAL_WINDOWS/wine
if [[ ! -d $WINEPREFIX ]]; then
    WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" wine wineboot --init
    wine winecfg -v win10
fi
# The tests' windows and figures get the fonts that they have on Debian.
install -D -t "$TYMBAL_WINDOWS/fonts" /usr/share/fonts/truetype/{dejavu/DejaVuSans{,-*},liberation*/LiberationSans-*}.ttf
ctest --preset windows --parallel "$(nproc)" "$@"
