tymbal_library(tymbal_gui MOC PUBLIC tymbal_widgets PRIVATE Qt6::DBus Qt6::Multimedia)
tymbal_program(tymbal tymbal_gui)
