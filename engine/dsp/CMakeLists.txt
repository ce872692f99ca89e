tymbal_library(tymbal_dsp PUBLIC tymbal_audio PRIVATE PkgConfig::Fftw PkgConfig::OpenBlas)
