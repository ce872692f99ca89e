tymbal_library(tymbal_cli PUBLIC tymbal_engine PRIVATE tymbal_translations)
tymbal_program(tymbal-cli tymbal_cli)
