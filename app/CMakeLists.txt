add_subdirectory(cli)
if(TYMBAL_GUI)
    add_subdirectory(gui)
endif()
