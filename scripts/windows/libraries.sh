#!/usr/bin/env bash
# Builds Qt and Tymbal's other libraries for Windows, from Debian's source packages: libraries.sh [PACKAGE...]
# They go into the folder that TYMBAL_WINDOWS names, by default tymbal-windows in your cache. Each is built once, and
# again when its recipe below changes.
set -euo pipefail
cd "$(dirname "$0")/../.."
checkout=$PWD
wanted=" $* "
source scripts/windows/building.sh

# On Windows, GCC does not align the stack for AVX.
unaligned=-Wa,-muse-unaligned-vector-move
qt=("-DQT_BUILD_"{EXAMPLES,TESTS}"=OFF")

lbfgs() {
    from_one_file lbfgs include/lbfgs.h lib/lbfgs.c
    describe liblbfgs -llbfgs
}

resampler() {
    with_cmake -DBUILD_TESTS=OFF -DWITH_OPENMP=OFF -DWITH_LSR_BINDINGS=OFF \
        "-DCMAKE_C_STANDARD_LIBRARIES=$prefix/lib/libmaths.a"
    describe soxr -lsoxr
}

sqlite() {
    ./configure --disable-tcl
    make sqlite3.c
    from_one_file sqlite3 sqlite3.h sqlite3.c
    describe sqlite3 -lsqlite3
}

markdown() {
    from_one_file md4c-html src/md4c-html.h src/{md4c,md4c-html,entity}.c
    cp src/md4c.h "$prefix/include"
}

# Tymbal runs BLAS on one thread, and has no complex matrices. Debian's OpenBLAS leaves LAPACK to its own package.
blas() {
    # It takes this compiler's version, "12-posix", for one that has no AVX2.
    # shellcheck disable=SC2016 # the dollar is the Makefile's
    sed -i -E 's/\$(\(CC\)|compiler_name) (-dumpversion|\$\(GCCDUMPVERSION_PARAM\))/gcc -dumpfullversion/' \
        c_check Makefile.system
    # Few of its thousands of sources need windows.h, which takes a second to read.
    sed -i 's/#include <windows.h>/int SwitchToThread(void);/; s/char env_var_t\[MAX_PATH\]/char* env_var_t/
        s/GetEnvironmentVariable(.*/((p) = getenv(n))/' common.h
    sed -i '1i #include <windows.h>' driver/others/memory.c
    local options=(HOSTCC=gcc "CC=$host-gcc-posix" CROSS=1 "CROSS_SUFFIX=$host-" BINARY=64 TARGET=PRESCOTT
        DYNAMIC_ARCH=1 DYNAMIC_LIST=HASWELL NO_AVX512=1 USE_THREAD=0 USE_LOCKING=1 NUM_THREADS=256 NO_LAPACK=1
        NOFORTRAN=1 NO_SHARED=1 BUILD_SINGLE=1 BUILD_DOUBLE=1 "COMMON_OPT=-O2 $unaligned")
    make --jobs "$jobs" libs "${options[@]}"
    make install PREFIX="$prefix" "${options[@]}"
    describe openblas -llapack -lopenblas -l:libgfortran.a -l:libquadmath.a
}

lapack() {
    cmake -S . -B ../build -G Ninja --toolchain "$checkout/cmake/Windows.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DBUILD_{DOUBLE,COMPLEX,COMPLEX16}=OFF -DCMAKE_Fortran_FLAGS=-frecursive -DTEST_FORTRAN_COMPILER=OFF
    cmake --build ../build --target lapack
    cp ../build/lib/liblapack.a "$prefix/lib"
}

armadillo() {
    cp -r include/armadillo* "$prefix/include"
}

dmlc() {
    sed -i -E 's/<(Windows|Shlwapi)\.h>/\L&/' src/io/local_filesys.cc include/dmlc/filesystem.h
    with_cmake -DUSE_OPENMP=OFF -DBUILD_SHARED_LIBS=OFF
}

boosting() {
    # Debian's patch takes dmlc for a shared library.
    sed -i 's/dmlc SHARED IMPORTED/dmlc STATIC IMPORTED/' CMakeLists.txt
    # MinGW would run the destructors of its few, small thread_local objects on memory that it has freed.
    echo 'extern "C" int __cxa_thread_atexit(void (*)(void*), void*, void*) { return 0; }' >src/no_thread_exit.cc
    CPLUS_INCLUDE_PATH=$prefix/include with_cmake -DUSE_OPENMP=OFF "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG" \
        "-DCMAKE_CXX_STANDARD_LIBRARIES=-lws2_32 -lshlwapi $prefix/lib/libmaths.a"
}

qt_base() {
    # Qt 6.4 builds DirectWrite, which draws text at any scale, only along with Direct2D.
    sed -i 's/QT_FEATURE_direct2d AND //' src/gui/CMakeLists.txt
    sed -i 's/QT_CONFIG(direct2d)/1/' src/gui/text/windows/qwindowsfontdatabase{,base}.cpp
    # As in XGBoost. Every thread that has matched a regular expression would crash as it ends.
    echo 'extern "C" int __cxa_thread_atexit(void (*)(void*), void*, void*) { return 0; }' \
        >>src/corelib/global/qmalloc.cpp
    # Debian strips the header that tablet events need.
    with_cmake "${qt[@]}" -DINPUT_opengl=no \
        -DFEATURE_{sql,dbus,pkg_config,tabletevent,xml,concurrent,vulkan,direct2d,openssl,schannel}=OFF
}

# Tymbal needs only its sound devices: no player, no plug-in and no shader for video.
sound_devices() {
    echo 'add_subdirectory(multimedia)' >src/CMakeLists.txt
    sed -i '/ShaderTools/d; /^qt_internal_add_shaders/,/^)/d' src/multimedia/CMakeLists.txt
    sed -i /Q_INIT_RESOURCE/d src/multimedia/video/qvideoframeformat.cpp
    sed -i 's/ AND WMF_FOUND AND QT_FEATURE_wmsdk//' src/multimedia/configure.cmake
    sed -i -E 's/<(Mferror|Wmcodecdsp)\.h>/\L&/' src/multimedia/windows/*
    with_cmake "${qt[@]}" -DFEATURE_{ffmpeg,spatialaudio}=OFF
}

# Debian 13's Qt SVG, which knows more of SVG, built in the way of Qt 6.4.
svg() {
    # shellcheck disable=SC2016 # Perl fills it in
    echo '%modules = ("QtSvg" => "$basedir/src/svg");' >sync.profile
    sed -i /svgwidgets/d src/CMakeLists.txt
    sed -i 's/^qt_internal_add_module(Svg$/& GENERATE_CPP_EXPORTS/' src/svg/CMakeLists.txt
    sed -i -E "s/(MODULE_VERSION) \"[0-9.]+\"/\1 \"$(qmake6 -query QT_VERSION)\"/" .cmake.conf
    sed -i '/qt_internal_project_setup/d' CMakeLists.txt
    with_cmake "${qt[@]}"
}

# Only what reads the sound of the files that Tymbal opens.
phone_formats() {
    PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig ./configure --prefix="$prefix" --arch=x86_64 --target-os=mingw32 \
        --cross-prefix="$host-" --cc="ccache $host-gcc-posix" --pkg-config=pkg-config --pkg-config-flags=--static \
        --disable-{everything,autodetect,programs,doc,network,static,debug,avdevice,avfilter,swscale,swresample} \
        --enable-{shared,libopus} --enable-demuxer=aac,amr,asf,avi,caf,loas,matroska,mov,mp3,mpegts,ogg,wav,wv \
        --enable-parser=aac,aac_latm,ac3,amr,flac,mpegaudio,opus,vorbis \
        --enable-decoder='aac,aac_latm,ac3,eac3,alac,amrnb,amrwb,flac,libopus,mp[123]float,vorbis,wavpack,wma*,pcm_*' \
        --enable-decoder=adpcm_ima_qt,adpcm_ima_wav,adpcm_ms
    make --jobs "$jobs" install
}

# The compiler's own libraries come from its packages.
mkdir -p "$prefix"/{bin,lib,licences}
for name in libstdc++-6 libgcc_s_seh-1 libwinpthread-1; do
    cp -u "$("$host-g++-posix" -print-file-name=$name.dll)" "$prefix/bin"
done
"$host-dlltool" --input-def scripts/windows/maths.def --output-lib "$prefix/lib/libmaths.a" \
    --temp-prefix "$prefix/lib/maths"
cp /usr/share/doc/gcc-mingw-w64-base/copyright "$prefix/licences/gcc.txt"
cp /usr/share/doc/mingw-w64-common/copyright "$prefix/licences/mingw-w64.txt"
# Debian's notices refer to these by name.
cp /usr/share/common-licenses/{Apache-2.0,BSD,GPL-2,GPL-3,LGPL-2,LGPL-2.1,LGPL-3,MPL-2.0} "$prefix/licences"

library libcsv from_one_file csv csv.h libcsv.c
library liblbfgs lbfgs
library libsoxr resampler
library sqlite3 sqlite
library fftw3 with_cmake -DBUILD_TESTS=OFF -DENABLE_{FLOAT,SSE2,AVX}=ON -DDISABLE_FORTRAN=ON \
    "-DCMAKE_C_FLAGS=-DWITH_OUR_MALLOC $unaligned"

library libogg with_cmake -DINSTALL_DOCS=OFF -DBUILD_SHARED_LIBS=OFF
library libvorbis with_cmake -DBUILD_SHARED_LIBS=OFF
library flac with_cmake -DBUILD_{SHARED_LIBS,CXXLIBS,PROGRAMS,EXAMPLES,DOCS}=OFF -DINSTALL_MANPAGES=OFF \
    -DWITH_{FORTIFY_SOURCE,STACK_PROTECTOR}=OFF
library opus with_configure --disable-{doc,extra-programs,stack-protector} CPPFLAGS=-D_FORTIFY_SOURCE=0
library mpg123 with_configure --with-audio=dummy --disable-{modules,network}
library lame with_configure --disable-{frontend,decoder,gtktest}
library libsndfile with_cmake -DBUILD_{PROGRAMS,EXAMPLES}=OFF -DCMAKE_C_FLAGS=-DFLAC__NO_DLL \
    -DCMAKE_C_STANDARD_LIBRARIES=-lshlwapi
library ffmpeg phone_formats

library armadillo armadillo
library openblas blas
library lapack lapack
library dmlc-core dmlc
library xgboost boosting

library qt6-base qt_base
release=trixie library qt6-svg svg
release=trixie library md4c markdown
library qt6-imageformats with_cmake "${qt[@]}" -DFEATURE_webp=OFF
library qt6-multimedia sound_devices
library qcustomplot with_cmake -DUSE_QT_VERSION=6
