tymbal_precompiled(precompiled_core_tests LIBRARIES Qt6::Test HEADERS <QTest>)
# Test code is not hot, and compiles in half the time unoptimised.
target_compile_options(precompiled_core_tests PRIVATE -O0)

tymbal_precompiled(precompiled_matrix_tests LIBRARIES Qt6::Test armadillo HEADERS <QTest> <armadillo>)
target_compile_options(precompiled_matrix_tests PRIVATE -O0)

add_custom_target(engine_tests)

add_library(own_home OBJECT support/OwnHome.cpp)
target_link_libraries(own_home PRIVATE tymbal_core)

if(MINGW AND CMAKE_CROSSCOMPILING)
    # GNU's linker is slow with Windows programs. This GCC ignores -fuse-ld, so lld stands in for the tool that links.
    find_program(LLD_PROGRAM ld.lld)
    if(LLD_PROGRAM)
        file(GENERATE OUTPUT collect2 CONTENT "#!/bin/sh\nexec ${LLD_PROGRAM} \"$@\"\n"
            FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
        add_link_options(-B${CMAKE_CURRENT_BINARY_DIR})
    endif()
endif()

# Each SomethingTest.cpp is one Qt Test program and one CTest test. It links the library of the folder that it mirrors.
function(tymbal_tests folder library precompiled)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*Test.cpp)
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${library} own_home Qt6::Test)
        target_compile_options(${name} PRIVATE -O0)
        target_precompile_headers(${name} REUSE_FROM ${precompiled})
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "LC_ALL=C.UTF-8;LANGUAGE=;QT_QPA_PLATFORM=offscreen")
        if(folder MATCHES "^engine/")
            set_tests_properties(${name} PROPERTIES LABELS engine)
            add_dependencies(engine_tests ${name})
        endif()
    endforeach()
endfunction()

foreach(module core audio dsp store plate segment similar)
    tymbal_tests(engine/${module} tymbal_${module} precompiled_core_tests)
endforeach()
foreach(module learn features)
    tymbal_tests(engine/${module} "tymbal_${module};armadillo" precompiled_matrix_tests)
endforeach()
tymbal_tests(engine/import tymbal_engine precompiled_core_tests)
foreach(module compare model survey discover)
    tymbal_tests(engine/${module} "tymbal_engine;armadillo" precompiled_matrix_tests)
endforeach()
tymbal_tests(app/cli tymbal_cli precompiled_core_tests)
add_dependencies(LanguagesTest tymbal-cli)

# Each SomethingBench.cpp is a program that prints timings. They are built with the tests, and never run by CTest.
function(tymbal_benchmarks folder library)
    file(GLOB sources CONFIGURE_DEPENDS bench/${folder}/*Bench.cpp)
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${library})
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bench)
    endforeach()
endfunction()

tymbal_benchmarks(engine "tymbal_engine;armadillo")

if(TYMBAL_GUI)
    tymbal_precompiled(precompiled_widget_tests LIBRARIES Qt6::Widgets Qt6::Test HEADERS <QTest> <QSignalSpy> <QTableView>)
    target_compile_options(precompiled_widget_tests PRIVATE -O0)
    tymbal_tests(widgets tymbal_widgets precompiled_widget_tests)
    tymbal_tests(app/gui tymbal_gui precompiled_widget_tests)
    add_dependencies(SaveTroubleTest tymbal)
    tymbal_benchmarks(gui "tymbal_gui;Qt6::Test")

    # Two types of one name break the one-definition rule silently, unless one source sees both. This one sees every
    # header, and clang-tidy keeps the types of other sources out of the linker's sight.
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
        ${PROJECT_SOURCE_DIR}/engine/*.h ${PROJECT_SOURCE_DIR}/widgets/*.h ${PROJECT_SOURCE_DIR}/app/*.h)
    list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"")
    list(JOIN headers "\n" includes)
    file(CONFIGURE OUTPUT AllHeaders.cpp CONTENT "${includes}\n")
    add_library(all_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/AllHeaders.cpp)
    target_link_libraries(all_headers PRIVATE Qt6::Widgets armadillo)
    target_include_directories(all_headers SYSTEM PRIVATE $<TARGET_PROPERTY:tymbal_gui,INCLUDE_DIRECTORIES>
        $<TARGET_PROPERTY:tymbal_widgets,INCLUDE_DIRECTORIES>)
    target_compile_options(all_headers PRIVATE -O0)
endif()

# A test in a folder that is not listed above would never run.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS engine/*Test.cpp)
foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    if(NOT TARGET ${name})
        message(SEND_ERROR "No call of tymbal_tests covers ${source}")
    endif()
endforeach()

add_subdirectory(fuzz)
