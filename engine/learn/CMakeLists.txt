tymbal_library(tymbal_learn PUBLIC tymbal_core PRIVATE armadillo PkgConfig::Lbfgs PkgConfig::Xgboost)
