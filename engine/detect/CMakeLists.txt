tymbal_library(tymbal_detect PUBLIC tymbal_dsp)
