#!/usr/bin/env bash
# Runs a program of build-windows under Wine, with the libraries that were built for it: wine.sh PROGRAM [ARGUMENT...]
source "$(dirname "$0")/../scripts/windows/places.sh"
export WINEPREFIX=${WINEPREFIX:-$TYMBAL_WINDOWS/wine} WINEDEBUG=${WINEDEBUG:--all}
export WINEPATH=Z:$prefix/bin QT_PLUGIN_PATH=Z:$prefix/plugins
# Away from a screen, Qt knows none of the system's fonts.
export QT_QPA_FONTDIR=Z:/usr/share/fonts/truetype/dejavu
exec wine "$@"
