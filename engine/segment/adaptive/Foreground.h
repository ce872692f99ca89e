#pragma once

#include "engine/segment/adaptive/Chain.h"

/// Tells a singer's own crests from echoes, neighbours and chance noises. Heights count from `silence`.
namespace tymbal {

/// The median of the heights, in which each counts by its size, so that faint scraps do not decide.
float typicalHeight(const std::vector<Crest>& crests, float silence);

/// The logarithm of the odds that a crest of some amplitude is the singer's, and neither noise nor an echo.
class Presence {
public:
    /// Noise moves amplitudes by `spread`, and the singer's crests have the height `typical`.
    Presence(float silence, float spread, float typical);

    /// Less `cost`, and no more than `most`.
    float operator()(float amplitude, float cost, float most) const;

private:
    float m_silence;
    float m_perSquare;
    float m_soft;
    float m_loud;
};

struct Foreground {
    float silence = 1;
    float spread = 0;
    float typical = 0; ///< the singer's height
    float strictness = 1;
    float breadth = 0; ///< SongBand::breadth()

    /// The height that the loudest of a run has to reach where the singer is at its typical one.
    float leastHeight() const;
    /// `chain` without the runs that stay far below the singer near them. A run stands or falls with its loudest crest,
    /// so that a crescendo keeps its soft start. `period` is in the crests' steps.
    std::vector<Crest> of(const std::vector<Crest>& chain, float period, double stepSeconds) const;
};

} // namespace tymbal
