#pragma once

#include "Units.h"

#include <span>
#include <vector>

namespace tymbal {

/// Triangular filters of equal area, evenly spaced over a band on the mel scale of Slaney's Auditory Toolbox (1998),
/// as librosa makes them. Only weights above zero are kept: applying the bank costs about two multiplications a bin.
class MelBank {
public:
    /// What becomes of a filter so narrow that it falls between two bins. librosa leaves it empty.
    enum class Narrow { TakesNearestBin, StaysEmpty };

    /// `band` has some width, and lies within half of `sampleRate`.
    MelBank(std::size_t filters, Band band, int sampleRate, std::size_t fftSize,
            Narrow narrow = Narrow::TakesNearestBin);

    std::size_t size() const { return m_filters.size(); }
    /// From a power spectrum of fftSize / 2 + 1 bins to size() energies. Safe on several threads at once.
    void apply(std::span<const float> power, std::span<float> energies) const;

    struct Filter {
        std::size_t firstBin = 0;
        std::size_t bins = 0;
    };

private:
    std::vector<Filter> m_filters;
    std::vector<float> m_weights; ///< filter after filter
};

} // namespace tymbal
