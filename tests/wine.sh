#!/usr/bin/env bash
# Runs a program of build-windows under Wine, with the libraries that were built for it: wine.sh PROGRAM [ARGUMENT...]
# shellcheck source=scripts/windows/places.sh
source "$(dirname "$0")/../scripts/windows/places.sh"
export WINEPREFIX=${WINEPREFIX:-$TYMBAL_WINDOWS/wine} WINEDEBUG=${WINEDEBUG:--all}
# Wine hides PATH and Qt's variables from its programs, and gives them those that start with WINE in their place.
export WINEPATH=Z:$prefix/bin WINEQT_PLUGIN_PATH=Z:$prefix/plugins WINEQT_QPA_PLATFORM=${QT_QPA_PLATFORM:-windows}
# Without a console, Qt would print to a debugger.
export WINEQT_FORCE_STDERR_LOGGING=1
# Away from a screen, Qt knows none of the system's fonts.
export WINEQT_QPA_FONTDIR=Z:$TYMBAL_WINDOWS/fonts
exec wine "$@"
