#pragma once

#include "engine/segment/adaptive/bands/SongBands.h"

namespace tymbal {

/// Takes raindrops, crackles and rotor beats out of `envelope`, the power in a song's band as a multiple of the noise
/// floor. They reach the frequencies on both sides of the band at the same moment, which the song does not.
/// `floorRise` tells how far the floor stands above its lowest, over time.
void cancelBroadNoise(PowerCurve& envelope, const PowerCurve& floorRise, const BandEnvelopes& sound,
                      const SongBand& song);

} // namespace tymbal
