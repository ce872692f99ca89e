# CPack's settings for two Debian packages. scripts/package.sh builds and checks them.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_DIRECTORY ${CMAKE_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/Maintainer.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/Documents.cmake)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_RELEASE 1)
set(CPACK_DEBIAN_PACKAGE_SOURCE tymbal)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# FFmpeg is loaded at run time, where dpkg-shlibdeps cannot see it. libavformat's package brings the other two. It
# also brings X11's libraries, so the command line only recommends it.
string(REGEX MATCH "^[0-9]+" ffmpeg_major ${Ffmpeg_libavformat_VERSION})
set(ffmpeg_package libavformat${ffmpeg_major})

set(CPACK_DEBIAN_CLI_PACKAGE_NAME tymbal-cli)
set(CPACK_DEBIAN_CLI_PACKAGE_DEPENDS tzdata)
set(CPACK_DEBIAN_CLI_PACKAGE_RECOMMENDS ${ffmpeg_package})
set(CPACK_DEBIAN_CLI_PACKAGE_SUGGESTS "slurm-client, tymbal")
set(CPACK_DEBIAN_CLI_DESCRIPTION "workbench for insect sound - command line
Tymbal segments and measures insect songs, compares and trains classifiers,
and surveys folders of field recordings.

This package has the command line, which needs no display, and a script that
runs a survey as a Slurm job array.")

# dpkg-shlibdeps cannot see what is loaded at run time. Debian keeps Qt's X11, SVG and multimedia plug-ins in the
# packages of their libraries, which it does see. Sound goes straight to PulseAudio or PipeWire, not through GStreamer.
# Qt's own translations are compiled in.
set(CPACK_DEBIAN_GUI_PACKAGE_NAME tymbal)
set(CPACK_DEBIAN_GUI_PACKAGE_DEPENDS
    "fonts-dejavu-core, fonts-liberation2, hicolor-icon-theme, qt6-image-formats-plugins, qt6-qpa-plugins, tzdata")
string(APPEND CPACK_DEBIAN_GUI_PACKAGE_DEPENDS ", ${ffmpeg_package}")
set(CPACK_DEBIAN_GUI_PACKAGE_RECOMMENDS "pipewire-pulse | pulseaudio, qt6-wayland, tymbal-cli")
set(CPACK_DEBIAN_GUI_DESCRIPTION "workbench for insect sound
Tymbal shows, plays, segments and labels recordings of insects. It measures
their songs, compares classifiers on held-out individuals, and runs the best
over a season of field recordings.

This package has the window.")

include(CPack)
