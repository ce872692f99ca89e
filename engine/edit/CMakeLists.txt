tymbal_library(tymbal_edit PUBLIC tymbal_store)
