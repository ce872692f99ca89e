#pragma once

#include "engine/audio/decode/ffmpeg/PacketIndex.h"

namespace tymbal {

/// Gives an index of packets its rate, channels and kind of sample, and each packet its frames. Packets at either end
/// that cannot be decoded are dropped. Only a codec whose packets do not show their length is decoded throughout.
/// Returns the number of frames that the codec says are priming. Throws FileError and Cancelled.
Frame countFrames(const QString& path, PacketIndex& index, const Progress& progress);

} // namespace tymbal
