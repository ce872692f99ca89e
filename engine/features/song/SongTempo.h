#pragma once

#include "engine/dsp/spectra/TriangleBank.h"
#include "engine/features/song/SongParts.h"

namespace tymbal::song {

/// The peaks of a rhythm spectrum: where the strongest lies, and the ratios between them all. Warmth speeds up a
/// song's pulses, syllables and echemes alike, which moves every peak and leaves the ratios as they were. They are
/// found as the autocorrelation along a logarithmic axis of rate. Safe on several threads at once.
class Tempo {
public:
    /// For spectra of `bins` values, of which those from `lowestBin` to `highestBin` count.
    Tempo(double lowestBin, double highestBin, std::size_t bins);

    static QStringList names();
    QStringList titles(double binHz) const;
    void describe(std::span<const float> rhythm, FeatureWriter& out) const;

private:
    std::vector<double> m_corners;
    TriangleBank m_axis;
};

} // namespace tymbal::song
