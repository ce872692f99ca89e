#!/usr/bin/env bash
# Installs what is missing, builds Tymbal and opens the window: run.sh [PROJECT, AUDIO... or FOLDER]
# With no arguments it opens the demo project.
set -euo pipefail
root=$(cd "$(dirname "$0")" && pwd)

"$root/scripts/install-packages.sh" build
(
    cd "$root"
    [[ -f build/build.ninja ]] || cmake --preset release
    cmake --build --preset release --target programs
)
(($# > 0)) || set -- --demo
exec "$root/build/bin/tymbal" "$@"
