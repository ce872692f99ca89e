#pragma once

#include "engine/dsp/BandFilter.h"

namespace tymbal {

class AudioReader;

/// The energy of a recording within one band, in groups of five samples that do not overlap (Potamitis, Ganchev and
/// Fakotakis, 2006, equation 1), a stretch of about a second at a time. Groups, cells and stretches are counted from
/// the recording's first frame, so the contour is the same wherever reading starts, once the filter has settled.
class EnergyContour {
public:
    static constexpr int groupFrames = 5;
    static constexpr double cellSeconds = 0.005;
    static constexpr int cellsPerStretch = 200;

    /// Energies are mean squares, with full scale at 1.
    struct Stretch {
        Frame firstGroup = 0;
        std::vector<float> groups;   ///< each group's energy, after those of the smoothingGroups() before the first
        std::vector<float> smoothed; ///< for each group, the mean of the smoothingGroups() that end with it
        std::vector<float> peaks;    ///< the largest of `smoothed` in each cell of cellGroups()
    };

    /// `audio` must outlive the contour.
    EnergyContour(AudioReader& audio, int channel, Band band, double smoothingSeconds);

    int smoothingGroups() const { return m_smoothingGroups; }
    int cellGroups() const { return m_cellGroups; }
    Frame stretchFrames() const { return Frame{m_cellGroups} * cellsPerStretch * groupFrames; }

    /// The stretch `index`, which starts within the recording and, after the first call, follows the one before.
    Stretch read(Frame index);

private:
    AudioReader& m_audio;
    int m_channel;
    BandFilter m_filter;
    int m_smoothingGroups;
    int m_cellGroups;
    std::vector<float> m_samples;
    std::vector<float> m_lastGroups;
};

} // namespace tymbal
