# What `cmake --install` puts where, and the Debian packages made of it. The components are `cli` and `gui`.
include(GNUInstallDirs)

# The target `programs` builds all that is installed.
add_custom_target(programs ALL)

# A manual page, made of man/NAME.1.in and what the program in build/bin prints for --help.
function(tymbal_manual_page name component)
    set(page ${CMAKE_CURRENT_BINARY_DIR}/${name}.1)
    set(program ${CMAKE_BINARY_DIR}/bin/${name})
    add_custom_command(OUTPUT ${page}
        COMMAND ${CMAKE_COMMAND} -DPROGRAM=${program} -DVERSION=${PROJECT_VERSION} -DPAGE=${page}
            -DTEMPLATE=${CMAKE_CURRENT_SOURCE_DIR}/man/${name}.1.in -P ${CMAKE_CURRENT_SOURCE_DIR}/man/WritePage.cmake
        DEPENDS man/${name}.1.in man/WritePage.cmake ${ARGN}
        VERBATIM)
    add_custom_target(${name}-page DEPENDS ${page})
    add_dependencies(programs ${name}-page)
    install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT ${component})
endfunction()

install(TARGETS tymbal-cli COMPONENT cli)
tymbal_manual_page(tymbal-cli cli tymbal-cli)

configure_file(tymbal-slurm.sh ${CMAKE_BINARY_DIR}/bin/tymbal-slurm COPYONLY)
install(PROGRAMS ${CMAKE_BINARY_DIR}/bin/tymbal-slurm TYPE BIN COMPONENT cli)
tymbal_manual_page(tymbal-slurm cli tymbal-slurm.sh)

if(TYMBAL_GUI)
    install(TARGETS tymbal COMPONENT gui)
    tymbal_manual_page(tymbal gui tymbal)
    set(share ${CMAKE_INSTALL_DATADIR})
    install(FILES tymbal.desktop DESTINATION ${share}/applications COMPONENT gui)
    install(FILES local.tymbal.Tymbal.metainfo.xml DESTINATION ${share}/metainfo COMPONENT gui)
    install(FILES mime.xml RENAME tymbal.xml DESTINATION ${share}/mime/packages COMPONENT gui)
    install(FILES ../resources/tymbal.svg DESTINATION ${share}/icons/hicolor/scalable/apps COMPONENT gui)
endif()

include(debian/Packages.cmake)
