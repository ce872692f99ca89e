#pragma once

#include "engine/core/Units.h"

#include <span>
#include <vector>

namespace tymbal {

/// A stretch of one channel, held in memory.
struct Excerpt {
    int sampleRate = 0;
    Frame start = 0; ///< of the samples, in their recording
    std::vector<float> samples;
};

/// A sound that rises from an envelope and falls back.
struct Swell {
    FrameRange cells;
    Frame peak = 0;          ///< the first of its highest cells
    double prominenceDb = 0; ///< above the higher of the dips on either side
    double heightDb = 0;     ///< above the background
};

/// The power of an excerpt within a band, cell by cell, in as much detail as suits sounds of one length.
class BandEnvelope {
public:
    /// `band` starts below half of the excerpt's rate; `seconds` is the length of the sounds of interest.
    BandEnvelope(const Excerpt& excerpt, Band band, double seconds);

    Frame cellFrames() const { return m_cellFrames; }
    double cellSeconds() const { return m_cellSeconds; }
    Frame cellsIn(double seconds) const { return std::llround(seconds / m_cellSeconds); }
    FrameRange whole() const { return {0, std::ssize(m_power)}; }
    std::span<const float> power(FrameRange cells) const;
    std::span<const float> smoothed(FrameRange cells) const;

    /// The background is steady within a stretch of cells, and is judged from the cells around that.
    Frame stretchOf(Frame cell) const { return cell / m_stretchCells; }
    FrameRange surroundings(Frame stretch) const;
    /// The mean power of the background.
    float background(Frame cell) const { return m_backgrounds[stretchOf(cell)]; }
    /// What the background alone seldom reaches in smoothed().
    float audible(Frame cell) const { return m_audibleRatio * background(cell); }
    /// By how many standard deviations of noise the mean power of `cells` exceeds the background.
    double significance(FrameRange cells) const;

    /// The mean power of `cells` above the background.
    double excess(FrameRange cells) const;

    /// The parts of `cells` that are not quiet, joined across up to `bridge` cells. There is at least one.
    std::vector<FrameRange> sounding(FrameRange cells, Frame bridge) const;
    /// The sounds of up to `longest` cells, where dips of up to `bridge` cells are part of a sound. They may overlap:
    /// one may lie within a longer and louder one, and a faint one is sought again in less detail.
    std::vector<Swell> swells(Frame bridge, Frame longest) const;

private:
    /// A quantile, at `z` standard deviations, of noise that is smoothed over `reach` cells a side, over its mean.
    float noiseQuantile(Frame reach, double z) const;
    std::vector<Swell> swellsOf(const std::vector<float>& levels, Frame reach, Frame longest) const;

    Frame m_cellFrames;
    double m_cellSeconds;
    Frame m_stretchCells;
    Frame m_reach = 0; ///< of the smoothing, to either side
    double m_widthHz = 0;
    float m_audibleRatio = 0;
    std::vector<float> m_power;
    std::vector<float> m_smoothed;
    std::vector<float> m_backgrounds;
};

} // namespace tymbal
