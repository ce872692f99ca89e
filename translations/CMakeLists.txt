# Each language's catalogue, with Qt's own for its dialogs, as resources under :/translations.
find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

file(GLOB sources CONFIGURE_DEPENDS tymbal_*.ts)
qt_add_translation(catalogues ${sources} OPTIONS -silent -nounfinished)
if(CMAKE_CROSSCOMPILING AND QT_HOST_PATH)
    set(qt_folder ${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR})
else()
    set(qt_folder ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS})
endif()
list(TRANSFORM sources REPLACE ".*/tymbal_(.*)\\.ts" "${qt_folder}/qtbase_\\1.qm" OUTPUT_VARIABLE qt_catalogues)
foreach(catalogue ${catalogues} ${qt_catalogues})
    get_filename_component(name ${catalogue} NAME)
    set_source_files_properties(${catalogue} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()

add_library(tymbal_translations OBJECT)
target_link_libraries(tymbal_translations PRIVATE Qt6::Core)
# Uncompressed, they are read where they lie, and cost no time at the start.
qt_add_resources(tymbal_translations translations PREFIX /translations OPTIONS --no-compress
    FILES ${catalogues} ${qt_catalogues})
# Nothing refers to a resource by a symbol, so in a static library the linker would leave it out.
target_link_libraries(tymbal_translations INTERFACE $<TARGET_OBJECTS:tymbal_translations>)
