foreach(module core audio dsp detect features learn store workflows)
    add_subdirectory(${module})
endforeach()
