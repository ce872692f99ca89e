tymbal_library(tymbal_cli PUBLIC tymbal_workflows)
tymbal_program(tymbal-cli tymbal_cli)
