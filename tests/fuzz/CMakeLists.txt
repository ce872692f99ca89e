# Each SomethingFuzzer.cpp is a libFuzzer program, which the fuzz preset builds and scripts/fuzz.sh runs. Other presets
# only list the sources, so that they are linted.
file(GLOB sources CONFIGURE_DEPENDS *Fuzzer.cpp)
foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PRIVATE tymbal_store)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()

add_executable(WriteSeeds EXCLUDE_FROM_ALL WriteSeeds.cpp)
target_link_libraries(WriteSeeds PRIVATE tymbal_store)
