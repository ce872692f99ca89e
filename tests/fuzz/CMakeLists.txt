# Each SomethingFuzzer.cpp is a libFuzzer program, which the fuzz preset builds and scripts/fuzz.sh runs. Other presets
# only list the sources, so that they are linted.
file(GLOB sources CONFIGURE_DEPENDS *Fuzzer.cpp)
foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    if(name STREQUAL ModelFuzzer)
        target_link_libraries(${name} PRIVATE tymbal_model)
    else()
        target_link_libraries(${name} PRIVATE tymbal_store)
    endif()
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()

add_executable(WriteSeeds EXCLUDE_FROM_ALL WriteSeeds.cpp)
target_link_libraries(WriteSeeds PRIVATE tymbal_store)
add_executable(WriteModelSeeds EXCLUDE_FROM_ALL WriteModelSeeds.cpp)
target_link_libraries(WriteModelSeeds PRIVATE tymbal_model)
