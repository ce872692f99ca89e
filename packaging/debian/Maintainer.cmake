# Read when CPack runs. Whoever builds the packages signs for them, through the variables that Debian's own tools read.
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Tymbal project")
if(DEFINED ENV{DEBFULLNAME})
    set(CPACK_DEBIAN_PACKAGE_MAINTAINER "$ENV{DEBFULLNAME}")
endif()
set(CPACK_TYMBAL_SIGNATURE "${CPACK_DEBIAN_PACKAGE_MAINTAINER} <$ENV{DEBEMAIL}>")
if(DEFINED ENV{DEBEMAIL})
    set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${CPACK_TYMBAL_SIGNATURE}")
endif()
