# The manual and what it links to. It is a library of its own so that editing a page compiles nothing else.
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
set(linked CHANGELOG.md CITATION.cff CONTRIBUTING.md LICENSE README.md)
list(TRANSFORM linked PREPEND ${PROJECT_SOURCE_DIR}/)
add_library(tymbal_manual OBJECT)
target_link_libraries(tymbal_manual PRIVATE Qt6::Core INTERFACE $<TARGET_OBJECTS:tymbal_manual>)
qt_add_resources(tymbal_manual manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual} ${linked})

tymbal_library(tymbal_gui MOC PUBLIC tymbal_widgets PRIVATE Qt6::Multimedia tymbal_manual tymbal_translations
    ${MD4C_HTML_LIBRARY})
target_link_libraries(tymbal_gui PRIVATE $<TARGET_NAME_IF_EXISTS:Qt6::DBus>)
tymbal_program(tymbal tymbal_gui)
set_target_properties(tymbal PROPERTIES WIN32_EXECUTABLE ON)
