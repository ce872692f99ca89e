#!/usr/bin/env bash
# Builds Tymbal for Windows in build-windows, after all that it needs: build.sh TARGET...
set -euo pipefail
cd "$(dirname "$0")/../.."
source scripts/windows/places.sh

scripts/install-packages.sh build windows
scripts/windows/libraries.sh
[[ -f build-windows/build.ninja ]] || cmake --preset windows
cmake --build --preset windows --target "$@"
