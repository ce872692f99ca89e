#pragma once

#include "engine/features/song/SongParts.h"

namespace tymbal::song {

QStringList pulseNames();
/// For an envelope whose values are `stepSeconds` apart.
QStringList pulseTitles(double stepSeconds);

/// The form of a song's pulses at each of several time scales, which its rhythm spectrum does not show: how deep its
/// gaps are, how brief its peaks, and whether it swells faster than it fades. `envelope` is an amplitude with a mean
/// square of 1.
void describePulses(Values envelope, FeatureWriter& out);

} // namespace tymbal::song
