tymbal_library(tymbal_widgets MOC PUBLIC tymbal_engine Qt6::Widgets PRIVATE Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
qt_add_resources(tymbal_widgets icon PREFIX / BASE ../resources FILES ../resources/tymbal.svg)
