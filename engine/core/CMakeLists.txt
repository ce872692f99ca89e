tymbal_library(tymbal_core PUBLIC Qt6::Core PRIVATE PkgConfig::OpenBlas)
set_source_files_properties(Version.cpp PROPERTIES COMPILE_DEFINITIONS TYMBAL_VERSION="${PROJECT_VERSION}")
