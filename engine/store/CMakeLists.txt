tymbal_library(tymbal_store PUBLIC tymbal_audio PRIVATE PkgConfig::Sqlite ${CSV_LIBRARY})
