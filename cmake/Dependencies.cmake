# Every library comes from the system. scripts/packages.txt names their Debian packages.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
if(BUILD_TESTING)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
endif()
if(TYMBAL_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Multimedia PrintSupport Svg)
    if(NOT WIN32)
        find_package(Qt6 6.4 REQUIRED COMPONENTS DBus)
    endif()
    find_package(QCustomPlotQt6 REQUIRED)
    find_library(MD4C_HTML_LIBRARY md4c-html REQUIRED)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(Fftw REQUIRED IMPORTED_TARGET fftw3f)
pkg_check_modules(Lbfgs REQUIRED IMPORTED_TARGET liblbfgs)
pkg_check_modules(Mpg123 REQUIRED IMPORTED_TARGET libmpg123>=1.26)
pkg_check_modules(OpenBlas REQUIRED IMPORTED_TARGET openblas)
pkg_check_modules(Sndfile REQUIRED IMPORTED_TARGET sndfile>=1.2)
pkg_check_modules(Soxr REQUIRED IMPORTED_TARGET soxr)
pkg_check_modules(Sqlite REQUIRED IMPORTED_TARGET sqlite3>=3.37)
pkg_check_modules(Xgboost REQUIRED IMPORTED_TARGET xgboost>=1.7)

# Only the headers of FFmpeg 5.1 or later. Its libraries are loaded when a file needs them.
pkg_check_modules(Ffmpeg REQUIRED libavformat>=59.27 libavcodec>=59.37 libavutil>=57.28)

find_library(CSV_LIBRARY csv REQUIRED)

# Armadillo's headers call OpenBLAS directly. Its own run-time library would bring in sparse solvers, and whichever BLAS
# the system prefers, whose threads parallelFor could not turn off. It starts no threads itself, and prints nothing.
if(WIN32)
    find_path(ARMADILLO_INCLUDE_DIRS armadillo REQUIRED)
else()
    find_package(Armadillo 11 REQUIRED)
endif()
add_library(armadillo INTERFACE)
target_include_directories(armadillo SYSTEM INTERFACE ${ARMADILLO_INCLUDE_DIRS})
target_compile_definitions(armadillo INTERFACE ARMA_DONT_USE_WRAPPER ARMA_DONT_USE_OPENMP ARMA_DONT_USE_ARPACK
    ARMA_DONT_USE_SUPERLU ARMA_WARN_LEVEL=0)
target_link_libraries(armadillo INTERFACE PkgConfig::OpenBlas)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()
