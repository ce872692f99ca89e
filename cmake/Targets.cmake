add_compile_options(-Wall -Wextra -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
# Nothing reads errno or the floating-point flags, and keeping them stops loops from being vectorised.
add_compile_options(-fno-math-errno -fno-trapping-math)
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # Compilers for other processors would fuse multiplications with additions, and so round otherwise than x86-64.
    add_compile_options(-ffp-contract=off)
endif()
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    # What a later Qt deprecates often has no successor in 6.4.
    add_compile_definitions(QT_WARN_DEPRECATED_UP_TO=0x060400)
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    # As a template's argument Lanes loses its loose alignment, but Vectorised only hands such pointers on.
    add_compile_options(-Wno-align-mismatch)
endif()
if(MINGW)
    # Templates make more sections than a plain object file holds, and GCC does not align the stack for AVX on Windows.
    add_compile_options(-Wa,-mbig-obj -Wa,-muse-unaligned-vector-move)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _FILE_OFFSET_BITS=64)
    # The other semaphores of its C++ library can miss a wake-up, and a thread that is asked to stop then never does.
    add_compile_definitions(_GLIBCXX_USE_POSIX_SEMAPHORE=1)
    # Each thread gets the stack that it has on Linux.
    add_link_options(LINKER:--stack,8388608)
    # scripts/windows/maths.def says what the first is. libmpg123 needs the second.
    find_library(MATHS_LIBRARY maths REQUIRED)
    string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " ${MATHS_LIBRARY} -lshlwapi")
endif()

# Parsing Qt's headers is most of the time that a source takes to compile, so targets share precompiled ones.
# -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON builds without them, as scripts/lint.sh reads a named file, so each source
# must still include what it uses.
function(tymbal_precompiled name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES;HEADERS")
    file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/precompiled.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_BINARY_DIR}/precompiled.cpp)
    target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
    target_precompile_headers(${name} PRIVATE <QObject> <QHash> <QStringList> <QDir> <QRegularExpression> <algorithm>
        <complex> <functional> <map> <memory> <mutex> <set> <span> <unordered_map> ${arg_HEADERS})
endfunction()

tymbal_precompiled(precompiled_core LIBRARIES Qt6::Core)
tymbal_precompiled(precompiled_matrices LIBRARIES Qt6::Core armadillo HEADERS <armadillo>)
if(TYMBAL_GUI)
    tymbal_precompiled(precompiled_widgets LIBRARIES Qt6::Widgets HEADERS <QAction> <QApplication> <QBoxLayout>
        <QComboBox> <QDialog> <QFormLayout> <QLabel> <QMenu> <QMouseEvent> <QPainter> <QPushButton> <QTableView> <QTimer>)
endif()

# A library of every source below the current folder. It can include only its own headers and those of the libraries
# that it links, which is what keeps dependencies pointing one way. A main.cpp is left to the program that it starts.
# MOC marks a library of widgets.
function(tymbal_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})

    file(RELATIVE_PATH folders ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    foreach(library ${arg_PUBLIC})
        get_property(inherited TARGET ${library} PROPERTY TYMBAL_FOLDERS)
        list(APPEND folders ${inherited})
    endforeach()
    list(REMOVE_DUPLICATES folders)
    list(JOIN folders "," allowed)
    add_custom_command(TARGET ${name} PRE_LINK VERBATIM COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}
        -DALLOWED=${allowed} -P ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC} LINKER_LANGUAGE CXX TYMBAL_FOLDERS "${folders}")
    if(arg_MOC)
        # CMake 3.25 does not run moc on a header that is added to a built tree, unless this file is gone.
        file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/timestamp)
        target_precompile_headers(${name} REUSE_FROM precompiled_widgets)
    elseif(armadillo IN_LIST arg_PRIVATE)
        target_precompile_headers(${name} REUSE_FROM precompiled_matrices)
    else()
        target_precompile_headers(${name} REUSE_FROM precompiled_core)
    endif()
endfunction()

# A program in build/bin, made of the current folder's main.cpp and a library.
function(tymbal_program name library)
    add_executable(${name} main.cpp)
    target_link_libraries(${name} PRIVATE ${library})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
endfunction()
