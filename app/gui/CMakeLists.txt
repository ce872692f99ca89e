tymbal_library(tymbal_gui MOC PUBLIC tymbal_widgets PRIVATE Qt6::Multimedia)
