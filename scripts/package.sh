#!/usr/bin/env bash
# Builds the Debian packages tymbal and tymbal-cli into build/packages, and checks them.
# DEBFULLNAME and DEBEMAIL name their maintainer.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022

scripts/install-packages.sh build package
[[ -f build/build.ninja ]] || cmake --preset release
cmake --build --preset release --target programs
rm -rf build/packages
cpack --config build/CPackConfig.cmake
rm -r build/packages/_CPack_Packages

desktop-file-validate packaging/tymbal.desktop
appstreamcli validate --no-net packaging/*.metainfo.xml
# The project has no address of its own.
excused=()
[[ -n ${DEBEMAIL:-} ]] || excused=(--suppress-tags "malformed-contact,bogus-mail-host-in-debian-changelog")
lintian --fail-on error,warning "${excused[@]}" build/packages/*.deb
