tymbal_library(tymbal_store PUBLIC tymbal_audio PRIVATE Qt6::Sql ${CSV_LIBRARY})
