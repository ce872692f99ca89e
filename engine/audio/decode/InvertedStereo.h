#pragma once

#include <QString>

namespace tymbal {

/// The channel that AudioReader gives when it is asked for allChannels. That is their mean, allChannels itself, but for
/// stereo with one channel upside down, whose mean would cancel the sound: then it is the louder of the two. Their
/// difference would not do, since Vorbis brings the upper frequencies of such a file back into phase.
///
/// The answer depends on the file alone. It comes from 64 short stretches at fixed places, or up to 256 where the
/// channels seem to share nothing, and is remembered. Safe on any thread. Throws FileError if the file does not open.
int channelForMix(const QString& path);

} // namespace tymbal
