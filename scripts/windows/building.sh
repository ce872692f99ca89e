# shellcheck shell=bash disable=SC2154,SC2164 # libraries.sh sets those, and stops at an error
# How libraries.sh fetches a Debian source package and builds it for Windows. It needs $checkout and $wanted.

source scripts/windows/places.sh
jobs=$(nproc)

# fetch PACKAGE: unpacks its source here, from the Debian release that $release names.
# apt gets lists of its own, so that the machine's stay as they are.
fetch() {
    local state=$TYMBAL_WINDOWS/apt/${release:=bookworm}
    local apt=(apt-get --quiet -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state" -o APT::Sandbox::User="$(id -un)")
    mkdir -p "$state/lists/partial"
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format 'deb-src $(REPO_URI) $(CODENAME) main' 'Origin: Debian' |
        sed "s/ bookworm/ $release/" | sort -u >"$state/sources.list"
    "${apt[@]}" update
    "${apt[@]}" source --only-source "$1"
}

# library PACKAGE COMMAND...: runs COMMAND in the package's unpacked source, unless it has done so before.
library() {
    work=$TYMBAL_WINDOWS/work/$1
    local package=$1 stamp=$TYMBAL_WINDOWS/built/$1 recipe
    [[ $wanted == "  " || $wanted == *" $package "* ]] || return 0
    recipe="${*:2} $(declare -f "$2")"
    [[ ! -f $stamp || $(<"$stamp") != "$recipe" ]] || return 0
    echo "Building $package for Windows"
    rm -rf "$work"
    mkdir -p "$work" "${stamp%/*}" "$prefix"/{bin,include,lib/pkgconfig,licences}
    trap 'tail -n 30 "$work/log" >&2' EXIT
    (
        cd "$work"
        fetch "$package"
        cd ./*/
        "${@:2}"
        {
            echo "Built from Debian's source package $package $(dpkg-parsechangelog --show-field Version)."
            cat debian/copyright
        } >"$prefix/licences/$package.txt"
    ) >"$work/log" 2>&1
    trap - EXIT
    echo "$recipe" >"$stamp"
    rm -rf "$work"
}

with_cmake() {
    cmake -S . -B ../build -G Ninja --toolchain "$checkout/cmake/Windows.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=ON -DBUILD_TESTING=OFF \
        -DCMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache "$@"
    cmake --build ../build --parallel "$jobs"
    cmake --install ../build --strip
}

with_configure() {
    PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig ./configure --host=$host --prefix="$prefix" --disable-shared \
        --enable-static CC="ccache $host-gcc-posix" "$@"
    make --jobs "$jobs"
    make install
}

# from_one_file NAME HEADER SOURCE...
from_one_file() {
    $host-gcc-posix -O2 -shared -s -I"$(dirname "$2")" -o "$prefix/bin/lib$1.dll" \
        -Wl,--out-implib,"$prefix/lib/lib$1.dll.a" "${@:3}"
    cp "$2" "$prefix/include"
}

# describe NAME LINKER_OPTION...: tells pkg-config of a library that does not do so itself.
describe() {
    printf '%s\n' "Name: $1" "Description: $1" "Version: $(dpkg-parsechangelog -S Version | grep -oE '^[0-9.]+')" \
        "Cflags: -I$prefix/include" "Libs: -L$prefix/lib ${*:2}" >"$prefix/lib/pkgconfig/$1.pc"
}
