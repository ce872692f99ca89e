tymbal_library(tymbal_learn PUBLIC tymbal_core PRIVATE PkgConfig::OpenBlas PkgConfig::Lbfgs PkgConfig::Xgboost)
