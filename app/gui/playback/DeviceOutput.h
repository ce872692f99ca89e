#pragma once

#include "app/gui/playback/AudioOutput.h"

namespace tymbal {

/// Opens the system's default sound device through Qt Multimedia, which the first call starts. Throws Error where
/// there is no device or it will not open.
std::unique_ptr<AudioOutput> openDeviceOutput();

} // namespace tymbal
