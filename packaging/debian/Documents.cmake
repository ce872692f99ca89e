# Adds to each staged package what Debian's policy wants beyond `cmake --install`: a copyright file, changelogs,
# notes for lintian and compressed manual pages.
execute_process(COMMAND date --rfc-email OUTPUT_VARIABLE date COMMAND_ERROR_IS_FATAL ANY)

foreach(component ${CPACK_COMPONENTS_ALL})
    string(TOUPPER ${component} key)
    set(share ${CPACK_TEMPORARY_DIRECTORY}/${component}/usr/share)
    set(package ${CPACK_DEBIAN_${key}_PACKAGE_NAME})
    set(documents ${share}/doc/${package})

    file(COPY ${CMAKE_CURRENT_LIST_DIR}/copyright DESTINATION ${documents} NO_SOURCE_PERMISSIONS)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/../../CHANGELOG.md ${documents}/changelog COPYONLY NO_SOURCE_PERMISSIONS)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${share}/lintian/overrides/${package} COPYONLY
        NO_SOURCE_PERMISSIONS)
    file(WRITE ${documents}/changelog.Debian
        "tymbal (${CPACK_PACKAGE_VERSION}-${CPACK_DEBIAN_PACKAGE_RELEASE}) bookworm; urgency=medium\n\n"
        "  * Package Tymbal ${CPACK_PACKAGE_VERSION}. Its changes are in changelog.gz.\n\n"
        " -- ${CPACK_TYMBAL_SIGNATURE}  ${date}")

    file(GLOB texts ${documents}/changelog* ${share}/man/man1/*.1)
    execute_process(COMMAND gzip --best --no-name ${texts} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
