# The icon, the version and the manifest that the programs carry on Windows.
enable_language(RC)
find_program(RSVG_PROGRAM rsvg-convert REQUIRED)
find_program(ICOTOOL_PROGRAM icotool REQUIRED)

set(drawing ${PROJECT_SOURCE_DIR}/resources/tymbal.svg)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/tymbal.ico)
foreach(size 16 24 32 48 64 256)
    add_custom_command(OUTPUT ${size}.png COMMAND ${RSVG_PROGRAM} -w ${size} -o ${size}.png ${drawing} DEPENDS ${drawing})
    list(APPEND pictures ${size}.png)
endforeach()
add_custom_command(OUTPUT ${icon} COMMAND ${ICOTOOL_PROGRAM} --create -o ${icon} ${pictures} DEPENDS ${pictures})

configure_file(tymbal.rc.in tymbal.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/tymbal.rc PROPERTIES OBJECT_DEPENDS
    "${icon};${CMAKE_CURRENT_SOURCE_DIR}/tymbal.manifest")
add_library(windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/tymbal.rc)
target_link_libraries(tymbal-cli PRIVATE windows_resources)
if(TYMBAL_GUI)
    target_link_libraries(tymbal PRIVATE windows_resources)
endif()
