cmake_minimum_required(VERSION 3.25)
project(Tymbal VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "A workbench for insect sound")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(TYMBAL_GUI "Build the window as well as the command line" ON)

include(CTest)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(translations)
add_subdirectory(engine)
if(TYMBAL_GUI)
    add_subdirectory(widgets)
endif()
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
