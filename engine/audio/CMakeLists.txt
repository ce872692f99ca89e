tymbal_library(tymbal_audio PUBLIC tymbal_core PRIVATE PkgConfig::Sndfile PkgConfig::Soxr)
