# The toolchain for Linux on 64-bit Arm: Clang, and the libraries that scripts/test-arm64.sh unpacks.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_SYSROOT $ENV{TYMBAL_ARM64}/root)
set(CMAKE_CXX_COMPILER clang++-22)
set(CMAKE_CXX_COMPILER_TARGET aarch64-linux-gnu)
# GCC 12's std::stable_sort calls a function that its own library deprecates, and Clang warns of that.
set(CMAKE_CXX_FLAGS_INIT -Wno-deprecated-declarations)
set(CMAKE_EXE_LINKER_FLAGS_INIT -fuse-ld=lld)
# QEMU's default processor has extensions that are very slow to emulate. This one is the Raspberry Pi 4's.
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -cpu cortex-a72 -L ${CMAKE_SYSROOT})

set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_SYSROOT_DIR} ${CMAKE_SYSROOT})
set(ENV{PKG_CONFIG_LIBDIR} ${CMAKE_SYSROOT}/usr/lib/aarch64-linux-gnu/pkgconfig:${CMAKE_SYSROOT}/usr/share/pkgconfig)

# moc, rcc and lrelease are this machine's own.
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR /usr/lib/${CMAKE_HOST_SYSTEM_PROCESSOR}-linux-gnu/cmake CACHE PATH "")
set(QT6_HOST_INFO_TRANSLATIONSDIR share/qt6/translations) # only a cross-compiled Qt finds this out
