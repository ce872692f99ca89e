tymbal_library(tymbal_audio PUBLIC tymbal_core PRIVATE PkgConfig::Mpg123 PkgConfig::Sndfile PkgConfig::Soxr)
target_include_directories(tymbal_audio SYSTEM PRIVATE ${Ffmpeg_INCLUDE_DIRS})
