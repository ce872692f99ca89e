#!/usr/bin/env bash
# Installs what is missing, builds everything and runs every test: test.sh [CMAKE OPTION...]
# It needs no display and no sound card. TYMBAL_PRESET chooses debug, sanitizers or threads in place of release.
set -euo pipefail
cd "$(dirname "$0")"
preset=${TYMBAL_PRESET:-release}

scripts/install-packages.sh build test
cmake --preset "$preset" "$@"
cmake --build --preset "$preset"
ctest --preset "$preset" --parallel "$(getconf _NPROCESSORS_ONLN)"
