add_compile_options(-Wall -Wextra -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
# Nothing reads errno or the floating-point flags, and keeping them stops loops from being vectorised.
add_compile_options(-fno-math-errno -fno-trapping-math)
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)

# A library of every source below the current folder. Only targets that link it can include its headers, which is
# what keeps dependencies pointing one way. A main.cpp is left to the program that it starts.
function(tymbal_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC} LINKER_LANGUAGE CXX)
endfunction()

# A program in build/bin, made of the current folder's main.cpp and a library.
function(tymbal_program name library)
    add_executable(${name} main.cpp)
    target_link_libraries(${name} PRIVATE ${library})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
endfunction()
