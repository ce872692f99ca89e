tymbal_library(tymbal_features PUBLIC tymbal_detect PRIVATE PkgConfig::OpenBlas)
