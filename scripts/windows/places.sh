# shellcheck shell=bash disable=SC2034 # for the scripts that source it
# Where the libraries for Windows are kept, and what the cross-compiler's tools are called.
export TYMBAL_WINDOWS=${TYMBAL_WINDOWS:-${XDG_CACHE_HOME:-$HOME/.cache}/tymbal-windows}
prefix=$TYMBAL_WINDOWS/prefix
host=x86_64-w64-mingw32
