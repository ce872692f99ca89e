#!/usr/bin/env bash
# Compiles every source as a Mac would, as nearly as Debian can: test-clang.sh [NINJA OPTION...]
# That is with Clang, the standard library libc++, and an int64_t that is long long while size_t is unsigned long.
# Nothing is linked, since Debian's Qt is built for GCC's standard library.
set -euo pipefail
cd "$(dirname "$0")/.."
build=$PWD/build-libc++
headers=$build/headers

scripts/install-packages.sh build clang
if [[ ! -d $headers ]]; then
    # Installing libc++ would remove any other version of it, and only its headers are needed.
    mkdir -p "$build"
    (cd "$build" && apt-get download libc++-22-dev)
    dpkg-deb --extract "$build"/libc++-22-dev_*.deb "$headers"
    rm "$build"/libc++-22-dev_*.deb
    mkdir "$headers/bits"
    for header in /usr/include/"$(g++ -print-multiarch)"/bits/stdint-{int,uint}n.h; do
        sed 's/__int64_t/long long/; s/__uint64_t/unsigned long long/' "$header" >"$headers/bits/${header##*/}"
    done
fi

cmake --preset clang -B "$build" -DCMAKE_COMPILE_WARNING_AS_ERROR=ON \
    -DCMAKE_CXX_FLAGS="-nostdinc++ -isystem '$headers/usr/lib/llvm-22/include/c++/v1' -isystem '$headers'" \
    -DCMAKE_AUTOGEN_ORIGIN_DEPENDS=OFF
mapfile -t objects < <(ninja -C "$build" -t targets all | sed -n 's/\.cpp\.o: CXX_COMPILER.*/.cpp.o/p')
ninja -C "$build" "$@" "${objects[@]}"
echo "Compiled: ${#objects[@]} files."
